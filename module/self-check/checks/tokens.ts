import { STATUSES, tokenIconId } from "../../foundry/statuses";
import { allTrue, storedActorAt, waitUntil, type Comparison, type Skipped } from "../check";
import type { Fixtures } from "../scratch";

export async function statusIcons({ unlinked: { actor } }: Fixtures): Promise<Comparison> {
  const id = tokenIconId(STATUSES.takenOut._id);
  const effect = (): ActiveEffect.Implementation | undefined => actor.effects.get(id);
  const isStored = (): boolean => JSON.stringify(storedActorAt(actor, "effects") ?? []).includes(id);
  const follows = async (active: boolean): Promise<boolean> => {
    await actor.toggleStatusEffect("takenOut", { active });
    return waitUntil(() => isStored() === active);
  };
  const seen = { created: await follows(true), deleted: await follows(false), createdAgain: await follows(true) };
  const overlay = effect()?.getFlag("core", "overlay") === true;
  return allTrue({ ...seen, overlay, deletedAgain: await follows(false) }, "byEye");
}

export function derivedBars({ linked: { token, actor } }: Fixtures): Comparison {
  const bar = token.getBarAttribute("bar1", { alternative: "bars.body" });
  const { value, max } = actor.system.bars.body;
  return { seen: bar && "max" in bar ? [bar.value, bar.max] : null, expected: [value, max] };
}

export function actorReset({ mob }: Fixtures): Comparison {
  const expected = { ...mob.system.bars.body };
  mob.system.bars.body = { value: -1, max: -1 };
  mob.reset();
  return { seen: mob.system.bars.body, expected };
}

export async function tokenRename({ linked: { token, actor } }: Fixtures): Promise<Comparison> {
  const [former, name] = [actor.name, `${actor.name} 2`];
  await actor.update({ name });
  const prototype = storedActorAt(actor, "prototypeToken.name") === name;
  const placed = await waitUntil(() => token.toObject().name === name);
  await actor.update({ name: former });
  return allTrue({ prototype, placed, back: await waitUntil(() => token.toObject().name === former) }, "oneSeat");
}

/** Where Foundry numbers a token only as it is dropped, there is no number to look at. */
export async function tokenNumber({ npc }: Fixtures): Promise<Comparison | Skipped> {
  const suffix = (await npc.getTokenDocument()).name.slice(npc.prototypeToken.name.length);
  return suffix === "" ? { skipped: "byHand" } : { seen: suffix.replace(/\d+/, "n"), expected: " (n)" };
}

export function newcomerStamp({ npc }: Fixtures): Comparison {
  const { createdTime } = new Combatant.implementation({ actorId: npc.id }, { parent: new Combat.implementation({}) })
    ._stats;
  return allTrue({ last: !createdTime || createdTime > (npc._stats.createdTime ?? 0) });
}
