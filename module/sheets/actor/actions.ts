import { askingAboutExtreme, offerExtremeAspect } from "../../advancement/aspects";
import { startAttack } from "../../cards/attack/dialogs";
import { askCheck, askRecovery, askRepair, offersAttack, startSkillRoll } from "../../cards/check/dialogs";
import { askCompel } from "../../cards/compel/dialogs";
import { askConcession, rejoinConflict } from "../../cards/concession/card";
import { isFateActor, type FateActor } from "../../documents/actor";
import { attackWithId } from "../../documents/attacks";
import { bestSkillOf, slotName, slotOf } from "../../documents/body";
import { replacedAspect } from "../../documents/fighter";
import { isGear, isProtective, ITEM_TYPES, type SunderItem } from "../../documents/item";
import { openSheet, type Editable } from "../../documents/lookup";
import { confirmLoss, confirmPress } from "../../foundry/dialogs";
import { isElement, isSecondClick } from "../../foundry/elements";
import { refuse, report, succeeds } from "../../foundry/refusal";
import { localize } from "../../foundry/words";
import { setEquipped, switchGrip } from "../../gear/equip";
import { mend } from "../../gear/mend";
import { askGift, receiveItem } from "../../gear/receive";
import { reload } from "../../gear/reload";
import { promote } from "../../mobs/promote";
import { setFullDefence, setTakenOut } from "../../play/actor";
import { adjustFatePoints, adjustFreeInvokes, removePassingAspect, saveAspect } from "../../play/adjust";
import { addEntry, removeEntry, setField } from "../../play/fields";
import { checkPlayable } from "../../play/parties";
import { postStunt, restoreUse, useStunt } from "../../play/stunts";
import { consequenceSlot } from "../../rules/fate/consequences";
import {
  addAndFocus,
  saveField,
  SHARED_ACTIONS,
  sheetActions,
  typedInto,
  type ActionTable,
  type AnySheet,
  type Click,
  type SharedAction,
} from "../controls";
import {
  addItem,
  deleteItem,
  markBodyBox,
  markGearBox,
  nameConsequence,
  restoreSlot,
  setFallen,
  setOwnBody,
  setTrackBoxes,
} from "../edits";
import { lackingSlots } from "./aspects";
import { askForPassingAspect } from "./questions";
import { recast } from "./recast";
import { askForStunt } from "./stunts";

interface Sheet extends AnySheet {
  building: boolean;
}

interface ActorClick extends Click<Sheet> {
  actor: FateActor;
  /** The one whose row holds the control. */
  item: SunderItem | undefined;
}

type PlayAction =
  | "attack"
  | "roll"
  | "act"
  | "compel"
  | "concede"
  | "rejoin"
  | "recover"
  | "promote"
  | "give"
  | "repair"
  | "reload";
type StuntAction = "postStunt" | "useStunt" | "restoreUse";
type BodyAction = "box" | "condition" | "addSlot" | "ownBody" | "recast";
type StateAction = "fatePoints" | "invokes" | "fullDefence" | "takenOut";
type AspectAction = "addAspect" | "addPassing" | "hidePassing" | "removePassing" | "replaceAspect";
type ItemAction = "addItem" | "openItem" | "deleteItem" | "equip" | "grip" | "mend";

/** These need an actor that is in the world. */
const PLAY_ACTIONS: ActionTable<PlayAction | StateAction | StuntAction, ActorClick> = {
  attack({ actor, data, event }) {
    const attack = attackWithId(actor, data.key);
    return attack ? startAttack(actor, attack.source, event) : refuse("entryGone");
  },
  roll({ actor, item, event }) {
    if (!item?.is("skill") || isSecondClick(event)) return undefined;
    return offersAttack(actor, item) ? askCheck(actor, item) : startSkillRoll(actor, item, event);
  },
  act({ actor, data, event }) {
    const best = bestSkillOf(actor);
    return best && !isSecondClick(event) && askCheck(actor, best, data.kind === "advantage" ? "advantage" : "overcome");
  },
  fatePoints: ({ actor, data }) => adjustFatePoints({ holder: actor.uuid, value: Number(data.change) }),
  invokes: ({ actor, data: { id = "", side, change } }) =>
    adjustFreeInvokes({ holder: actor.uuid, id, side: side === "gm" ? "gm" : "players", change: Number(change) }),
  compel: ({ actor, data }) => askCompel(actor, data.text),
  concede: ({ actor }) => askConcession(actor),
  rejoin: ({ actor }) => rejoinConflict({ actor: actor.uuid }),
  recover: ({ actor, data: { id = "" } }) => askRecovery(actor, id),
  promote: ({ actor }) => actor.is("mob") && promote(actor),
  fullDefence: ({ actor, on }) => setFullDefence(actor, on),
  takenOut: ({ actor, on }) => setTakenOut(actor, on),
  postStunt: ({ actor, item }) => item?.is("stunt") && postStunt(actor, item),
  useStunt: ({ actor, item }) => item?.is("stunt") && useStunt(actor, item),
  restoreUse: ({ actor, item }) => item?.is("stunt") && restoreUse(actor, item),
  reload: ({ item }) => item && reload({ item: item.uuid }),
  give: ({ item }) => item && isGear(item) && askGift(item),
  repair: ({ item }) => item && isProtective(item) && askRepair(item),
};

const EDIT_ACTIONS: ActionTable<
  SharedAction | AspectAction | ItemAction | BodyAction | "build" | "milestones" | "makeStunt" | "statBlock",
  ActorClick
> = {
  ...SHARED_ACTIONS,
  build({ sheet, on }) {
    sheet.building = on;
    return sheet.render();
  },
  addAspect({ sheet, actor, data }) {
    const slot = lackingSlots(actor).find(({ kind }) => kind === data.kind);
    return slot && addAndFocus(sheet, "system.aspects", (id) => restoreSlot(actor, slot, id));
  },
  replaceAspect: ({ actor }) => offerExtremeAspect(actor),
  addPassing: ({ actor }) => askForPassingAspect(actor),
  hidePassing: ({ actor, on, data: { id = "" } }) => saveAspect(actor, { hidden: on }, id),
  removePassing: async ({ actor, target, data: { id = "" } }) =>
    (await confirmPress(target)) && removePassingAspect({ holder: actor.uuid, id }),
  milestones: async ({ actor }) =>
    actor.is("character") && (await import("../../advancement/windows")).openAdvancement(actor),
  box({ actor, item, on, data: { track = "", index } }) {
    if (item && isProtective(item)) return markGearBox(item, track, Number(index), on);
    return markBodyBox(actor, track, Number(index), on);
  },
  condition: ({ actor, on, data: { slot = "", id = "" } }) =>
    on
      ? nameConsequence(actor, slot, slotName(slotOf(actor, slot)), "")
      : removeEntry(actor, "system.consequences", id),
  addSlot: ({ sheet, actor }) =>
    addAndFocus(sheet, "system.customSlots", (id) =>
      addEntry(actor, "system.customSlots", id, consequenceSlot("mild")),
    ),
  ownBody: async ({ actor, on }) => (on || (await confirmLoss(localize("Body.giveUp")))) && setOwnBody(actor, on),
  recast: ({ actor, data }) => recast(actor, data.type === "npc" ? "npc" : "character"),
  statBlock: async ({ actor }) => (await import("../../importers/windows")).copyStatBlock(actor),
  makeStunt: ({ actor }) => askForStunt(actor),
  async addItem({ actor, data }) {
    const type = ITEM_TYPES.find((candidate) => candidate === data.type);
    if (type === "weapon" || type === "shield" || type === "armour" || type === "stunt") {
      return (await import("../../armoury/window")).openArmoury(actor, type);
    }
    const item = type && (await addItem(actor, type));
    return item ? openSheet(item) : refuse("notSaved");
  },
  openItem: ({ item }) => openSheet(item),
  deleteItem: async ({ actor, item, target }) => item?.id && (await confirmPress(target)) && deleteItem(actor, item.id),
  equip: ({ item, target }) => item && isGear(item) && setEquipped(item, !target.matches(".stow")),
  grip: ({ item }) => item?.is("weapon") && switchGrip(item),
  mend: ({ item }) => item && isProtective(item) && mend([item]),
};

function rowOf(control: HTMLElement): string | undefined {
  return control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
}

export const ACTOR_ACTIONS = sheetActions({ ...PLAY_ACTIONS, ...EDIT_ACTIONS }, (action, click: Click<Sheet>) => {
  const actor = click.sheet.document;
  if (!isFateActor(actor)) return undefined;
  if (actor.pack && Object.values(PLAY_ACTIONS).includes(action)) return checkPlayable(actor);
  const id = rowOf(click.target);
  const item = actor.items.get(id ?? "");
  return id && !item ? refuse("entryGone") : action({ ...click, actor, item });
});

function saveConsequence(actor: FateActor, slot: string, control: HTMLElement): Promise<boolean> {
  return askingAboutExtreme(actor, () =>
    succeeds(nameConsequence(actor, slot, typedInto(control), control.dataset.saw)),
  );
}

export async function saveActorControl(actor: Editable, control: HTMLElement): Promise<boolean> {
  if (!isFateActor(actor)) return false;
  const path = control.getAttribute("name");
  const [, rank] = /^place\.(\d+)/.exec(path ?? "") ?? [];
  const placed = rank && actor.items.get(typedInto(control));
  if (rank)
    return (
      !placed || succeeds(setField(placed, "system.rank", { label: localize("Item.FIELDS.rank.label"), value: rank }))
    );
  const replaced = replacedAspect(actor);
  const slot = replaced && path === `system.aspects.${replaced.id}.text` ? "extreme" : control.dataset.slot;
  if (slot) return saveConsequence(actor, slot, control);
  if (path === "system.fallen" && actor.is("mob")) return succeeds(setFallen(actor, typedInto(control)));
  const [, track, field] = /^system\.customTracks\.(.+)\.(boxes|growth)$/.exec(path ?? "") ?? [];
  if (track && (field === "boxes" || field === "growth")) {
    return succeeds(
      setTrackBoxes(actor, track, field, { label: localize(`Body.Field.${field}`), value: typedInto(control) }),
    );
  }
  const id = rowOf(control);
  const document = id ? actor.items.get(id) : actor;
  return succeeds(document ? saveField(document, control) : Promise.resolve(refuse("entryGone")));
}

/** One of the actor's own skills takes the rank of the row that it falls on. */
export async function dropOnActor(actor: Editable, item: SunderItem, event: DragEvent): Promise<void> {
  if (!isFateActor(actor)) return;
  if (item.parent?.uuid !== actor.uuid) {
    return report(receiveItem(actor, item, { copy: event.ctrlKey || event.altKey || event.metaKey }));
  }
  const rank = isElement(event.target) ? event.target.closest<HTMLElement>("[data-rank]")?.dataset.rank : undefined;
  if (rank) await report(setField(item, "system.rank", { label: localize("Item.FIELDS.rank.label"), value: rank }));
}
