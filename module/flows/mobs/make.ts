import { skillItemData, worldSetup } from "../../documents/actor";
import { carried, type SunderItem } from "../../documents/item";
import { isRefusal, notify, refuse, type Done } from "../../foundry/refusal";
import { currentRuleset } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { listed, say } from "../../foundry/words";
import { displacedBy } from "../../rules/fate/hands";
import { ranksOf, type Ranks } from "../../rules/fate/roles";
import { NAMELESS, type Grade } from "../../rules/fate/tracks";
import { LIMITS } from "../../rules/limits";
import { shortText } from "../editing/typed";
import { unlessWhole } from "../limits";

export interface MobOrder {
  name: string;
  grade: Grade;
  size: number;
  /** Skill keys, the best first. */
  goodAt: string[];
  /** The weapon first, since it is the last to be stowed. */
  gear: SunderItem[];
}

/** The best skill stands at the grade's peak, and each after it one lower, down to +1. */
export function namelessRank(grade: Grade, place: number): number {
  return Math.max(1, NAMELESS[grade].peak - place);
}

function unusable(gear: readonly SunderItem[], ranks: Ranks): SunderItem[] {
  const needsTraining = game.settings.get(SYSTEM_ID, "armourTraining");
  return gear.filter((item, index) => {
    if (item.is("armour")) return needsTraining && !currentRuleset().trainedFor(ranks, item.system.protection);
    const piece = carried(item);
    return (
      piece &&
      displacedBy(
        piece,
        gear.slice(0, index).flatMap((other) => carried(other) ?? []),
      ).length > 0
    );
  });
}

export async function makeMob({ grade, size, goodAt, gear, ...order }: MobOrder): Promise<Done> {
  const name = shortText(order.name) || refuse("leftBlank", { label: say("Mob.name") });
  if (isRefusal(name)) return name;
  const refusal = game.user.can("ACTOR_CREATE") ? unlessWhole(size, "Mob.size", 1, LIMITS.members) : refuse("gmOnly");
  if (refusal) return refusal;

  const rankOf = (key: string): number => (goodAt.includes(key) ? namelessRank(grade, goodAt.indexOf(key)) : 0);
  const { skills } = worldSetup();
  const stowed = unusable(gear, ranksOf(skills.map((skill) => ({ ...skill, rank: rankOf(skill.key) }))));
  const issued = (item: SunderItem): object =>
    foundry.utils.mergeObject(game.items.fromCompendium(item), {
      folder: null,
      system: { equipped: !stowed.includes(item) },
    });
  const items = [...skills.map((skill) => skillItemData(skill, rankOf(skill.key))), ...gear.map(issued)];
  const data: object = {
    system: { grade, size, aspects: [{ id: foundry.utils.randomID(), kind: "highConcept", text: name }] },
    prototypeToken: { actorLink: false },
    items: items.map((item) => ({ ...item, _id: foundry.utils.randomID() })),
  };
  if (!(await Actor.implementation.create({ ...data, name, type: "mob" }))) return refuse("notSaved");
  notify("info", "Mob.made", { name });
  if (stowed.length > 0) notify("warn", "Mob.stowed", { names: listed(stowed.map((item) => item.name)) });
  return undefined;
}
