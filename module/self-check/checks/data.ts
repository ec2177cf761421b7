import { TableData } from "../../data/table";
import type { FateActor } from "../../documents/actor";
import { ITEM_TYPES } from "../../documents/item";
import { isSame } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { effectAdding, removal } from "../../foundry/versions";
import { table } from "../../play/holders";
import { append, claims, isWriter, THIS_TAB } from "../../play/journal";
import { emit, onPacket } from "../../play/socket";
import { store } from "../../play/store";
import { Writes } from "../../play/writes";
import { recast } from "../../sheets/actor/recast";
import {
  allTrue,
  orThrow,
  storedActorAt,
  storedItemAt,
  storedWhole,
  waitUntil,
  type Comparison,
  type Skipped,
} from "../check";
import { itemOf, makeActor, type Fixtures } from "../scratch";

async function onBoth(
  fixtures: Fixtures,
  expected: unknown,
  probe: (actor: FateActor) => unknown,
): Promise<Comparison> {
  const seen = { linked: await probe(fixtures.linked.actor), unlinked: await probe(fixtures.twin.actor) };
  return { seen, expected: { linked: expected, unlinked: expected } };
}

export async function actorItems({ character }: Fixtures): Promise<Comparison> {
  const [item, size, writes] = [itemOf(character, "extra"), character.items.size, new Writes()];
  const { id } = item;
  writes.set(character, { "system.grantedWoundBoxes": 1 });
  writes.set(item, { "system.quantity": 5 });
  await store(writes.list());
  return allTrue({
    system: storedActorAt(character, "system.grantedWoundBoxes") === 1,
    item: storedItemAt(character, id, "system.quantity") === 5,
    othersKept: storedActorAt(character, "items.length") === size,
  });
}

export function wholeArrays(fixtures: Fixtures): Promise<Comparison> {
  return onBoth(fixtures, [1], async (actor) => {
    for (const mental of [[0, 1], [1]]) await actor.update({ system: { marks: { mental } } }, { diff: false });
    return storedActorAt(actor, "system.marks.mental");
  });
}

export async function effectsFirst({ character }: Fixtures): Promise<Comparison> {
  const read = (): unknown[] => [
    character.system.bars.fatePoints.value,
    storedActorAt(character, "system.fatePoints.base"),
  ];
  const [shown, stored] = read();
  const data = { name: character.name, ...effectAdding("system.fatePoints.base", 1) };
  const [effect] = await character.createEmbeddedDocuments("ActiveEffect", [data]);
  const seen = read();
  await effect?.delete();
  return { seen, expected: [Number(shown) + 1, stored] };
}

export async function invalidWrite({ mob }: Fixtures): Promise<Comparison> {
  const before = storedWhole(mob);
  const system: object = { grantedWoundBoxes: 1, grade: "self-check" };
  const items = [{ _id: itemOf(mob, "extra").id, system: { quantity: 3 } }];
  const written = await mob.update({ system, items }, { diff: false }).catch(() => undefined);
  return allTrue({ refused: !written, unchanged: isSame(storedWhole(mob), before) });
}

export function keyedFields(fixtures: Fixtures): Promise<Comparison> {
  return onBoth(fixtures, ["key-1", "key-3"], async (actor) => {
    const aspect = { text: actor.name, kind: "situation", hidden: false } as const;
    for (const change of [{ "key-1": aspect, "key-2": aspect }, { "key-3": aspect }, removal(["key-2"])])
      await actor.update({ system: { passingAspects: { ...change } } }, { diff: false });
    return Object.keys(storedActorAt(actor, "system.passingAspects") ?? {}).sort();
  });
}

export async function duplicateId({ mob }: Fixtures): Promise<Comparison> {
  const { id, name } = itemOf(mob, "stunt");
  const double = { _id: id, name: `${name} 2`, type: "stunt" } as const;
  const made = await mob.createEmbeddedDocuments("Item", [double], { keepId: true }).catch(() => []);
  return allTrue({ rejected: made.length === 0, firstKept: storedItemAt(mob, id, "name") === name });
}

/** On an actor of its own, since the others are named on open cards. */
export async function typeChange(): Promise<Comparison> {
  const actor = await makeActor("npc");
  const becomes = async (type: "character" | "npc"): Promise<boolean> => {
    await orThrow(recast(actor, type));
    return storedActorAt(actor, "type") === type && "fatePoints" in actor.system === (type === "character");
  };
  const seen = { character: await becomes("character"), npc: await becomes("npc") };
  return allTrue({ ...seen, itemsKept: storedActorAt(actor, "items.length") === ITEM_TYPES.length });
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fate-sunder.scratch": typeof TableData;
  }
}

/** Storing is tried on a setting of this browser's, so that the world's are not written to. */
export async function modelSetting(): Promise<Comparison> {
  let changes = 0;
  const onChange = (): void => void (changes += 1);
  const isModel = (): boolean => game.settings.get(SYSTEM_ID, "scratch") instanceof TableData;
  const config: object = {
    scope: "client",
    config: false,
    type: TableData,
    default: new TableData().toObject(),
    onChange,
  };
  game.settings.register(SYSTEM_ID, "scratch", config);
  try {
    const before = isModel();
    for (const pool of [1, 2]) await game.settings.set(SYSTEM_ID, "scratch", { ...new TableData().toObject(), pool });
    const stored = localStorage.getItem(`${SYSTEM_ID}.scratch`)?.includes('"pool":2') ?? false;
    const seen = { table: table() instanceof TableData, before, after: isModel(), stored, onChange: changes === 2 };
    return allTrue(seen, "worldSetting");
  } finally {
    localStorage.removeItem(`${SYSTEM_ID}.scratch`);
  }
}

export async function packRecords(): Promise<Comparison> {
  const packs = game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID);
  const whole = packs.map(async (pack): Promise<[string, boolean]> => {
    const { length } = await pack.getDocuments();
    return [pack.metadata.name, length > 0 && length === pack.index.size];
  });
  return allTrue({ found: packs.length > 0, ...Object.fromEntries(await Promise.all(whole)) });
}

/** An entry is a setting that is registered nowhere. It must be stored, heard of and deleted like any document. */
export async function writerJournal(): Promise<Comparison> {
  const id = await append({ kind: "claim", tab: THIS_TAB, user: game.user.id });
  const heard = claims().at(-1)?.id === id;
  const isTidied = (): boolean => claims().filter(({ user }) => user === game.user.id).length === 1;
  return allTrue({ heard, writer: isWriter(), deleted: await waitUntil(isTidied) });
}

export async function socketAnswer(): Promise<Comparison | Skipped> {
  const others = game.users.filter(({ active, isSelf }) => active && !isSelf);
  if (others.length === 0) return { skipped: "oneSeat" };
  const answered = new Set<string | null>();
  const stop = onPacket(({ kind }, { id }) => kind === "pong" && answered.add(id));
  emit({ kind: "ping" });
  const named = await waitUntil(() => others.some(({ id }) => answered.has(id)));
  stop();
  return allTrue({ answered: named });
}
