import { game, type Scene } from "../../client/host.ts";
import { activate } from "../../scenes/lay.ts";
import { READY_SCENES } from "../../scenes/ready.ts";
import { viewedScene } from "../board/token.ts";
import { Hooks } from "../../client/hooks.ts";
import { iconButton, button, h, keepingFocus } from "../dom.ts";
import { changesTo, redrawOn } from "./redraw.ts";
import { themeSwitch } from "./theme.ts";

function show(scene: Scene): Promise<void> {
  game.scenes.chosen = "";
  return activate(
    scene,
    Object.values(READY_SCENES).find(({ name }) => name === scene.name),
  );
}

function sceneButtons(): HTMLElement[] {
  if (!game.user.isGM) return [h("span", {}, viewedScene()?.name)];
  return game.scenes.contents.flatMap((scene) => [
    button({ "aria-pressed": String(scene.active) }, () => show(scene), scene.name),
    iconButton(`Look at ${scene.name} alone`, "fa-solid fa-eye", () => {
      game.scenes.chosen = scene.id ?? "";
      Hooks.callAll("practice.viewScene");
    }),
  ]);
}

function languages(): HTMLElement {
  const options = (game.system.languages ?? []).map(({ lang, name }) =>
    h("option", { value: lang, selected: lang === game.i18n.lang }, name),
  );
  const select = h("select", { "aria-label": "Language" }, ...options);
  select.onchange = (): void => void game.settings.set("core", "language", select.value).then(() => location.reload());
  return select;
}

export function topBar(): HTMLElement {
  const scenes = h("nav", { id: "scene-navigation", "aria-label": "Scenes" });
  const players = h("span", { id: "players" });
  void redrawOn(changesTo("Scene"), () => keepingFocus(scenes, () => scenes.replaceChildren(...sceneButtons())));
  void redrawOn(["userConnected"], () => {
    const others = game.users.filter(({ active, isSelf }) => active && !isSelf).map(({ name }) => name);
    players.replaceChildren(h("strong", {}, game.user.name), others.length > 0 ? ` with ${others.join(", ")}` : "");
  });
  const title = h("h1", {}, "Practice table ", h("small", {}, "not Foundry VTT"));
  return h("header", { id: "top-bar" }, title, scenes, players, languages(), themeSwitch("page", document.body));
}
