import { Combat, game, Hooks, strict, type Combatant, type TokenDocument } from "../../client/host.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { textOf } from "../applications/field-inputs.ts";
import { tokens } from "../board/token.ts";
import { button, h, iconButton, keepingFocus } from "../dom.ts";
import { notifications } from "./notifications.ts";
import { changesTo, redrawOn } from "./redraw.ts";

const element = h("section", { id: "combat", class: "combat-sidebar" });
let redraw = (): Promise<void> => Promise.resolve();

export const combatTracker = strict("ui.combat", {
  element,
  render: (): Promise<void> => redraw(),
  get viewed(): Combat | null {
    return game.combat;
  },
});

export async function addToCombat(chosen: TokenDocument[]): Promise<void> {
  if (!game.combat && game.user.isGM) await Combat.create({ scene: chosen[0]?.parent?.id ?? null, active: true });
  if (!game.combat) return void notifications.warn("There is no encounter to join.");
  const joining = chosen
    .filter((token) => !token.combatant)
    .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
  await game.combat.createEmbeddedDocuments("Combatant", joining);
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { name, id, defeated, initiative } = combatant;
  const active = combat.started && combat.combatant === combatant;
  const control = (text: string, glyph: string, action: () => unknown): HTMLElement =>
    iconButton(`${text}: ${name}`, glyph, action, { class: "inline-control combatant-control icon" });
  const controls = game.user.isGM
    ? [
        control("Mark defeated", "fa-solid fa-skull", () => combatant.update({ defeated: !defeated })),
        control("Remove", "fa-solid fa-trash", () => combatant.delete()),
      ]
    : [];
  const score =
    initiative === null && combatant.isOwner
      ? control("Roll initiative", "fa-solid fa-dice", () => combat.rollInitiative([id ?? ""]))
      : h("span", {}, textOf(initiative));
  return h(
    "li",
    {
      class: `combatant${active ? " active" : ""}${defeated ? " defeated" : ""}`,
      "data-combatant-id": id,
      "aria-current": active && "true",
    },
    h("img", { class: "token-image", src: combatant.token?.texture.src, alt: "" }),
    h(
      "div",
      { class: "token-name" },
      h("strong", { class: "name" }, name),
      h("div", { class: "combatant-controls" }, ...controls, h("div", { class: "token-effects" })),
    ),
    h("div", { class: "token-initiative" }, score),
  );
}

async function end(combat: Combat): Promise<void> {
  const content = "<p>End this encounter and empty the tracker?</p>";
  if (await DialogV2.confirm({ window: { title: "End encounter" }, content })) await combat.delete();
}

function footer(combat: Combat | null): HTMLElement {
  const { isGM } = game.user;
  return h(
    "nav",
    { class: "combat-controls", "data-application-part": "footer", "aria-label": "Encounter" },
    button({}, () => addToCombat(tokens.controlled.map(({ document }) => document)), "Add selected tokens"),
    isGM && combat && !combat.started && button({}, () => combat.startCombat(), "Begin combat"),
    combat?.started && (isGM || combat.combatant?.isOwner) && button({}, () => combat.nextTurn(), "Next turn"),
    isGM && combat?.started && button({}, () => combat.nextRound(), "Next round"),
    isGM && combat && button({}, () => end(combat), "End combat"),
  );
}

function draw(): void {
  const { combat } = game;
  const title = combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No encounter";
  const turns = combat?.turns.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
  element.replaceChildren(
    h(
      "header",
      { class: "combat-tracker-header", "data-application-part": "header" },
      h("strong", { class: "encounter-title" }, title),
    ),
    h(
      "ol",
      { class: "combat-tracker plain", "data-application-part": "tracker" },
      ...turns.map((each) => combat && row(combat, each)),
    ),
    footer(combat),
  );
  Hooks.callAll(
    "renderCombatTracker",
    combatTracker,
    element,
    { combat, user: game.user },
    { parts: ["header", "tracker", "footer"] },
  );
}

export function combatTab(): HTMLElement {
  redraw = redrawOn([...changesTo("Combat", "Combatant"), "canvasReady"], () => keepingFocus(element, draw));
  return element;
}
