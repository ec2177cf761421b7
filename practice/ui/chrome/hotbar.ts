import { fromUuid, game, Hooks, Macro, strict } from "../../client/host.ts";
import { button, h, keepingFocus } from "../dom.ts";
import { getDragEventData } from "../text/editor.ts";
import { changesTo, redrawOn } from "./redraw.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const element = h("nav", { id: "hotbar", "aria-label": "Hotbar" });

export const hotbar = strict("ui.hotbar", { element });

async function drop(event: DragEvent, slot: number): Promise<void> {
  event.preventDefault();
  const data = getDragEventData(event);
  if (!Hooks.call("hotbarDrop", hotbar, data, slot) || typeof data.uuid !== "string") return;
  const macro = await fromUuid(data.uuid);
  if (macro instanceof Macro) await game.user.assignHotbarMacro(macro, slot);
}

function slotButton(slot: number): HTMLElement {
  const macro = game.macros.get(String(game.user.hotbar[slot]));
  const control = button(
    {
      class: "slot",
      "data-slot": slot,
      "aria-label": `Slot ${slot}: ${macro?.name ?? "empty"}`,
      "data-tooltip-text": macro?.name,
    },
    () => macro?.execute(),
    macro?.img && h("img", { src: macro.img, alt: "" }),
    h("span", { class: "key" }, String(slot % 10)),
  );
  control.addEventListener("dragover", (event) => event.preventDefault());
  control.addEventListener("drop", (event) => void drop(event, slot));
  control.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    void game.user.assignHotbarMacro(null, slot);
  });
  return control;
}

export function drawHotbar(): HTMLElement {
  void redrawOn(["updateUser", ...changesTo("Macro")], () =>
    keepingFocus(element, () => element.replaceChildren(...SLOTS.map(slotButton))),
  );
  return element;
}
