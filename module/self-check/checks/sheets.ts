import { ITEM_TYPES } from "../../documents/item";
import { ask, textOf } from "../../foundry/dialogs";
import { SunderActorSheet } from "../../sheets/actor/sheet";
import { SunderItemSheet } from "../../sheets/item/sheet";
import {
  allTrue,
  storedWhole,
  untranslatedIn,
  waitUntil,
  type Check,
  type Checks,
  type Comparison,
  type Skipped,
} from "../check";
import { itemOf, type Fixtures } from "../scratch";

type Sheet = SunderActorSheet | SunderItemSheet;

async function whileOpen<T>(sheet: Sheet, look: (element: HTMLElement) => T | Promise<T>): Promise<T> {
  try {
    await sheet.render({ force: true });
    return await look(sheet.element);
  } finally {
    await sheet.close({ animate: false });
  }
}

function rendered(sheet: Sheet): Promise<Comparison> {
  return whileOpen(sheet, (element) => {
    const named = element.querySelector(".window-content")?.innerHTML.includes(sheet.document.name);
    return { seen: { named, untranslated: untranslatedIn(element) }, expected: { named: true, untranslated: [] } };
  });
}

function actorSheet(type: "character" | "npc" | "mob", building: boolean): Check {
  return (fixtures) => rendered(Object.assign(new SunderActorSheet({ document: fixtures[type] }), { building }));
}

function itemSheet(type: (typeof ITEM_TYPES)[number]): Check {
  return ({ items }) => {
    const document = items.find((item) => item.is(type));
    return document ? rendered(new SunderItemSheet({ document })) : { seen: null, expected: type };
  };
}

export const SHEETS: Checks = Object.fromEntries([
  ...(["character", "npc", "mob"] as const).flatMap((type): [string, Check][] => [
    [`sheet-${type}`, actorSheet(type, false)],
    [`sheet-${type}-editing`, actorSheet(type, true)],
  ]),
  ...ITEM_TYPES.map((type): [string, Check] => [`sheet-${type}`, itemSheet(type)]),
]);

const EDITING = '[contenteditable="true"]';

function partOf(sheet: HTMLElement, id: string): Element | null {
  return sheet.querySelector(`[data-application-part="${id}"]`);
}

async function isDraggable(row: HTMLElement | null): Promise<boolean> {
  const dataTransfer = new DataTransfer();
  row?.dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
  const id = row?.draggable ? row.dataset.itemId : undefined;
  return id !== undefined && waitUntil(() => dataTransfer.getData("text/plain").includes(id));
}

export function sheetParts({ character }: Fixtures): Promise<Comparison> {
  const sheet = new SunderActorSheet({ document: character });
  return whileOpen(sheet, async (element) => {
    const [main, notes] = [partOf(element, "main"), partOf(element, "notes")];
    notes?.querySelector("h3")?.setAttribute("contenteditable", "true");
    await sheet.render();
    return allTrue({
      redrawn: partOf(element, "main") !== main,
      leftOut: notes !== null && partOf(element, "notes") === notes,
      draggable: await isDraggable(element.querySelector(".draggable[data-item-id]")),
    });
  });
}

/** The editor's own buttons are not ours to rely on, so failing to find them is no fault. */
export function editorChange({ npc }: Fixtures): Promise<Comparison | Skipped> {
  return whileOpen(new SunderActorSheet({ document: npc }), async (element) => {
    const find = (selector: string): HTMLElement | null => element.querySelector(`prose-mirror ${selector}`);
    find("button.toggle")?.click();
    if (!(await waitUntil(() => Boolean(find(EDITING) && find("[data-action=save]"))))) return { skipped: "byHand" };
    const word = foundry.utils.randomID();
    find(EDITING)?.replaceChildren(Object.assign(document.createElement("p"), { textContent: word }));
    find(EDITING)?.dispatchEvent(new InputEvent("input", { bubbles: true }));
    // The editor reads the page once this task has ended.
    await new Promise((resolve) => setTimeout(resolve));
    find("[data-action=save]")?.click();
    const saved = await waitUntil(() => JSON.stringify(storedWhole(npc)).includes(word));
    return allTrue({ saved, ended: await waitUntil(() => !find(EDITING)) });
  });
}

export async function dialogForm(): Promise<Comparison> {
  const expected = foundry.utils.randomID();
  const answers = await ask({
    ...{ title: "SelfCheck.title", confirm: "SelfCheck.run", template: "self-check/question" },
    context: { answer: expected },
    onInput: (form) => setTimeout(() => form.querySelector<HTMLElement>("[data-action=confirm]")?.click()),
  });
  return { seen: answers && textOf(answers, "answer"), expected };
}

export function formGroups({ character }: Fixtures): Promise<Comparison> {
  return whileOpen(new SunderItemSheet({ document: itemOf(character, "weapon") }), (element) => {
    const fields = [...element.querySelectorAll(".form-group :is(input, select)")];
    const labelled = [...element.querySelectorAll("label")].map(({ htmlFor }) => htmlFor).filter(Boolean);
    return allTrue({
      select: fields.some((field) => field.matches("select")),
      number: fields.some((field) => field.matches("[type=number]")),
      noSlider: !element.querySelector("range-picker, [type=range]"),
      labels: fields.some(({ id }) => labelled.includes(id)),
    });
  });
}
