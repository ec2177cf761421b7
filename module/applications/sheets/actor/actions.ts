import { isFateActor, type FateActor } from "../../../documents/actor";
import { attacksOf } from "../../../documents/attacks";
import { isGear, isProtective, type SunderItem } from "../../../documents/item";
import { rejoinConflict } from "../../../flows/compels/concede";
import { markBodyBox, markCustomBox, markGearBox } from "../../../flows/editing/boxes";
import { nameConsequence, setTakenOut } from "../../../flows/editing/condition";
import type { Editable } from "../../../flows/editing/document";
import { setField } from "../../../flows/editing/fields";
import { addItem, deleteItem } from "../../../flows/editing/items";
import { setEquipped, setFullDefence, switchGrip } from "../../../flows/equip";
import { mend } from "../../../flows/gear/mend";
import { receiveItem } from "../../../flows/gear/receive";
import {
  adjustFatePoints,
  adjustFreeInvokes,
  editPassingAspect,
  removePassingAspect,
} from "../../../flows/ledger/adjust";
import { isElement } from "../../../foundry/elements";
import { refuse, report } from "../../../foundry/refusal";
import { say } from "../../../foundry/words";
import {
  mindingExtreme,
  offerGift,
  promoteMember,
  startAttack,
  startCompel,
  startConcession,
  startRecovery,
  startRepair,
  startSkillRoll,
} from "../../act";
import { clickOf, saveField, SHARED_ACTIONS, taken, typedInto, type AnySheet, type Click } from "../controls";
import { keyOf } from "./means";
import { askForPassingAspect, confirmDeletion } from "./questions";

interface Sheet extends AnySheet {
  building: boolean;
}

interface ActorClick extends Click<Sheet> {
  actor: FateActor;
  /** The one whose row holds the control. */
  item: SunderItem | undefined;
}

const ITEM_TYPES = ["weapon", "shield", "armour", "skill", "stunt", "extra"] as const;

const ACTIONS: Record<string, (click: ActorClick) => unknown> = {
  ...SHARED_ACTIONS,
  build({ sheet, on }) {
    sheet.building = on;
    return sheet.render();
  },
  attack({ actor, data, event }) {
    const attack = attacksOf(actor).find(({ means }) => keyOf(means) === data.key);
    return attack ? startAttack(actor, attack.means, event) : refuse("entryGone");
  },
  roll: ({ actor, item, event }) => item?.is("skill") && startSkillRoll(actor, item, event),
  fatePoints: ({ actor, data }) => adjustFatePoints(actor, Number(data.change)),
  invokes: ({ actor, data: { id = "", side, change } }) =>
    adjustFreeInvokes(actor, id, side === "gm" ? "gm" : "players", Number(change)),
  addPassing: ({ actor }) => askForPassingAspect(actor),
  hidePassing: ({ actor, on, data: { id = "" } }) => editPassingAspect(actor, id, { hidden: on }),
  removePassing: ({ actor, data: { id = "" } }) => removePassingAspect(actor, id),
  compel: ({ actor, data }) => startCompel(actor, data.text),
  concede: ({ actor }) => startConcession(actor),
  rejoin: ({ actor }) => rejoinConflict(actor),
  milestones: async ({ actor }) =>
    actor.is("character") && (await import("../../advancement/spend")).openAdvancement(actor),
  recover: ({ actor, data: { id = "" } }) => startRecovery(actor, id),
  promote: ({ actor }) => actor.is("mob") && promoteMember(actor),
  fullDefence: ({ actor, on }) => setFullDefence(actor, on),
  takenOut: ({ actor, on }) => setTakenOut(actor, on),
  box({ actor, item, on, data: { track = "", trackId, index } }) {
    if (item && isProtective(item)) return markGearBox(item, track, Number(index), on);
    return trackId ? markCustomBox(actor, trackId, Number(index), on) : markBodyBox(actor, track, Number(index), on);
  },
  async addItem({ actor, data }) {
    const type = ITEM_TYPES.find((candidate) => candidate === data.type);
    if (type) await openSheet(await addItem(actor, type));
  },
  openItem: ({ item }) => openSheet(item),
  deleteItem: async ({ actor, item }) => item?.id && (await confirmDeletion(item.name)) && deleteItem(actor, item.id),
  equip: ({ item, target }) => item && isGear(item) && setEquipped(item, !target.matches(".stow")),
  grip: ({ item }) => item?.is("weapon") && switchGrip(item),
  give: ({ item }) => item && isGear(item) && offerGift(item),
  repair: ({ item }) => item && isProtective(item) && startRepair(item),
  mend: ({ item }) => item && isProtective(item) && mend([item]),
};

async function openSheet(item: SunderItem | undefined): Promise<void> {
  const sheet = item?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

function rowOf(control: HTMLElement): string | undefined {
  return control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
}

export async function clickOnActor(sheet: Sheet, event: PointerEvent, target: HTMLElement): Promise<void> {
  const actor = sheet.document;
  if (!isFateActor(actor)) return;
  const id = rowOf(target);
  const item = actor.items.get(id ?? "");
  if (id && !item) return report(refuse("entryGone"));
  await report(ACTIONS[target.dataset.action ?? ""]?.({ ...clickOf(sheet, event, target), actor, item }));
}

function saveConsequence(actor: FateActor, slot: string, text: string): Promise<boolean> {
  return mindingExtreme(actor, () => taken(nameConsequence(actor, slot, text)));
}

export async function saveControl(actor: Editable, control: HTMLElement): Promise<boolean> {
  if (!isFateActor(actor)) return false;
  const { slot } = control.dataset;
  if (slot) return saveConsequence(actor, slot, typedInto(control));
  const id = rowOf(control);
  const document = id ? actor.items.get(id) : actor;
  return taken(document ? saveField(document, control) : Promise.resolve(refuse("entryGone")));
}

/** One of the actor's own skills takes the rank of the row that it falls on. */
export async function dropOnActor(actor: Editable, item: SunderItem, event: DragEvent): Promise<void> {
  if (!isFateActor(actor)) return;
  if (item.parent?.uuid !== actor.uuid) {
    return report(receiveItem(actor, item, { copy: event.ctrlKey || event.altKey || event.metaKey }));
  }
  const rank = isElement(event.target) ? event.target.closest<HTMLElement>("[data-rank]")?.dataset.rank : undefined;
  if (rank) await report(setField(item, "system.rank", { label: say("Item.FIELDS.rank.label"), value: rank }));
}
