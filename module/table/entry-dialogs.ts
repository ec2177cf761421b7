import { askCompel } from "../cards/compel/dialogs";
import { actorAt } from "../documents/lookup";
import {
  askOnce,
  marking,
  numberOf,
  optionsOf,
  textOf,
  type MarkedOption,
  type SelectOption,
} from "../foundry/dialogs";
import { refuse } from "../foundry/refusal";
import { viewedScene } from "../foundry/user";
import { localize } from "../foundry/words";
import { saveAspect, type AspectChange } from "../play/adjust";
import { aspectsOf } from "../play/aspects";
import { freeInvokesOn, holderAt, holdingsOf, table, uuidOf, type Holder } from "../play/holders";
import { party, sceneActors } from "../play/scene-actors";
import { zoneAt, zonesOn } from "../play/zones";
import { PASSING_KINDS, TABLE, type PassingAspect, type Side } from "../rules/fate/economy";
import type { Key } from "../rules/lang-keys";
import { LIMITS } from "../rules/limits";
import { saveCountdown } from "./countdowns";

function everyone(): { uuid: string; name: string }[] {
  const others = sceneActors().filter(({ actor }) => !actor.is("character"));
  return [
    ...party().map(({ uuid, name }) => ({ uuid, name })),
    ...others.map(({ actor, name }) => ({ uuid: actor.uuid, name })),
  ];
}

/** The fields that differ from what the form showed. Someone else may have changed the others meanwhile. */
function changedFrom<Fields extends object>(shown: object, typed: Fields): Partial<Fields> {
  const changed: Partial<Fields> = { ...typed };
  for (const key in typed) if (Reflect.get(shown, key) === typed[key]) delete changed[key];
  return changed;
}

/** Whether the GM is looking at a map that the players are not on. What is added then belongs to that map. */
export function isPreparing(): boolean {
  return game.user.isGM && viewedScene()?.active === false;
}

export function draftFrom(answers: FormData, shown: Partial<AspectForm> = {}): AspectChange {
  const free = { players: numberOf(answers, "players") ?? 0, gm: numberOf(answers, "gm") ?? 0 };
  const aspect = {
    text: textOf(answers, "text"),
    kind: PASSING_KINDS.find((kind) => kind === textOf(answers, "kind")) ?? "situation",
    hidden: answers.has("hidden"),
    ...(answers.has("holder") && { zone: zoneIn(answers) }),
    ...(answers.has("notes") && { notes: textOf(answers, "notes") }),
    map: isPreparing() ? (viewedScene()?.id ?? "") : textOf(answers, "map"),
  };
  return { ...changedFrom(shown, aspect), free: changedFrom(shown.free ?? {}, free) };
}

interface AspectForm extends Partial<PassingAspect> {
  free: Record<Side, number>;
  /** Where it may go. */
  holders?: MarkedOption[];
  onTable?: boolean;
}

/** The scene and its zones. */
function places(): SelectOption[] {
  return [
    { value: TABLE, label: localize("Table.theScene") },
    ...zonesOn(viewedScene()).map(({ uuid, name }) => ({ value: uuid, label: localize("Zone.named", { zone: name }) })),
  ];
}

/** A zone that has gone while the question was open leaves the aspect to the scene. */
function zoneIn(answers: FormData): string {
  return zoneAt(textOf(answers, "holder"))?.uuid ?? "";
}

function askAspect(title: Key, aspect: AspectForm, submit: (answers: FormData) => unknown): Promise<unknown> {
  return askOnce({
    submit,
    title,
    confirm: "Table.save",
    template: "table/aspect-form",
    context: {
      ...aspect,
      viewed: !isPreparing() && viewedScene()?.id,
      kinds: optionsOf(PASSING_KINDS, (id) => `AspectKind.${id}`),
      limits: LIMITS,
    },
  });
}

export function startAspect(zone: string = TABLE): Promise<unknown> {
  const scene = places();
  const holders = marking([...scene, ...everyone().map(({ uuid, name }) => ({ value: uuid, label: name }))], [zone]);
  return askAspect(
    "Table.newAspect",
    { holders, kind: "situation", free: { players: 0, gm: 0 }, onTable: true, map: zoneAt(zone)?.parent?.id ?? "" },
    (answers) => {
      const picked = textOf(answers, "holder");
      const holder = scene.some(({ value }) => value === picked) ? TABLE : holderAt(picked);
      const { zone, map, notes, ...onActor } = draftFrom(answers);
      if (!holder) return refuse("actorGone", { name: localize("Card.someone") });
      return saveAspect(holder, holder === TABLE ? draftFrom(answers) : onActor);
    },
  );
}

export async function editAspect(holder: Holder, id: string): Promise<unknown> {
  const aspect = holdingsOf(holder).passingAspects[id];
  if (!aspect) return refuse("aspectGone");
  const holders = holder === TABLE ? marking(places(), [aspect.zone ?? ""]) : [];
  const shown = {
    map: "",
    ...aspect,
    onTable: holder === TABLE,
    free: freeInvokesOn(holder, id),
    holders: holders.length > 1 ? holders : [],
  };
  return askAspect("Table.editAspect", shown, (answers) => saveAspect(holder, draftFrom(answers, shown), id));
}

export function startCountdown(id?: string): Promise<unknown> {
  const shown = { ...table().countdowns.find((each) => each.id === id) };
  return askOnce({
    title: id ? "Table.editCountdown" : "Table.addCountdown",
    confirm: "Table.save",
    template: "table/countdown-form",
    context: { size: 4, ...shown, limits: LIMITS },
    submit(answers) {
      const typed = {
        name: textOf(answers, "name"),
        size: numberOf(answers, "size") ?? NaN,
        hidden: answers.has("hidden"),
      };
      return saveCountdown(changedFrom(shown, typed), id);
    },
  });
}

/** An aspect of the scene is on no one, so the GM is asked whom it troubles. */
export async function compelWith(holder: Holder, id: string): Promise<unknown> {
  const text = aspectsOf(holder).find((aspect) => aspect.id === id)?.text;
  let uuid = uuidOf(holder);
  if (holder === TABLE) {
    const context = { text, holders: everyone() };
    if (context.holders.length === 0) return refuse("noOneToCompel");
    const answers = await askOnce({
      title: "Table.compelWhom",
      confirm: "Table.next",
      template: "table/whom",
      context,
    });
    uuid = answers ? textOf(answers, "holder") : "";
  }
  const actor = actorAt(uuid);
  return actor && askCompel(actor, text);
}
