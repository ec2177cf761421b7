import { skillItemData, worldSetup } from "../documents/actor";
import { worldVariants } from "../documents/body";
import { carried, type SunderItem } from "../documents/item";
import { packItems } from "../documents/lookup";
import { ask, marking, numberOf, textOf } from "../foundry/dialogs";
import { checkWhole, shortText } from "../foundry/input";
import { isRefusal, notify, refuse, report, type Done } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { listed, localize, signed } from "../foundry/words";
import { displacedBy } from "../rules/fate/hands";
import { GRADES, MOOK_BONUS, NAMELESS, type Grade } from "../rules/fate/nameless";
import { ranksOf, type Ranks } from "../rules/fate/roles";
import { LIMITS } from "../rules/limits";

export interface MobOrder {
  name: string;
  grade: Grade;
  size: number;
  /** Skill keys, the best first. */
  goodAt: string[];
  /** The weapon first, since it is the last to be stowed. */
  gear: SunderItem[];
}

function areMooks(): boolean {
  return worldVariants().nameless === "mooks";
}

/** The best skill stands at the grade's peak, and each after it one lower, down to +1. A mook is bad at the third. */
function namelessRank(grade: Grade, place: number): number {
  if (areMooks()) return place < 2 ? MOOK_BONUS : -MOOK_BONUS;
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
  const name = shortText(order.name) || refuse("leftBlank", { label: localize("Mob.name") });
  if (isRefusal(name)) return name;
  const refusal = game.user.can("ACTOR_CREATE") ? checkWhole(size, "Mob.size", 1, LIMITS.members) : refuse("gmOnly");
  if (refusal) return refusal;

  const rankOf = (key: string): number => (goodAt.includes(key) ? namelessRank(grade, goodAt.indexOf(key)) : 0);
  const { skills } = worldSetup();
  const stowed = unusable(gear, ranksOf(skills.map((skill) => ({ ...skill, rank: rankOf(skill.key) }))));
  const issued = (item: SunderItem): Item.CreateData =>
    foundry.utils.mergeObject(game.items.fromCompendium(item), {
      folder: null,
      system: { equipped: !stowed.includes(item) },
    });
  const items = [...skills.map((skill) => skillItemData(skill, rankOf(skill.key))), ...gear.map(issued)];
  const data = {
    system: { grade, size, aspects: [{ id: foundry.utils.randomID(), kind: "highConcept" as const, text: name }] },
    prototypeToken: { actorLink: false },
    items: items.map((item) => ({ ...item, _id: foundry.utils.randomID() })),
  };
  if (!(await Actor.implementation.create({ ...data, name, type: "mob" }))) return refuse("notSaved");
  notify("info", "Mob.made", { name });
  if (stowed.length > 0) notify("warn", "Mob.stowed", { names: listed(stowed.map((item) => item.name)) });
  return undefined;
}

const SKILL_FIELDS = ["best", "second", "third"] as const;
const PACKS = ["weapons", "shields", "armour"] as const;

function gradeOf(answers: FormData): Grade {
  return GRADES.find((grade) => grade === textOf(answers, "grade")) ?? "average";
}

function showRanks(form: HTMLFormElement, answers: FormData): void {
  for (const [place, rank] of form.querySelectorAll("[data-rank]").entries()) {
    rank.textContent = signed(namelessRank(gradeOf(answers), place));
  }
}

export async function openMobMaker(): Promise<void> {
  if (!game.user.can("ACTOR_CREATE")) return report(refuse("gmOnly"));
  const stock = await Promise.all(PACKS.map(packItems));
  const none = { value: "", label: localize("Mob.none") };
  const skills = worldSetup().skills.map(({ key, name }) => ({ value: key, label: name }));
  skills.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  const lists = [
    {
      name: "grade" as const,
      options: GRADES.map((value) => ({
        value,
        label: areMooks()
          ? localize("Mob.boxes", NAMELESS[value])
          : localize(`Mob.Grade.${value}`, { peak: signed(NAMELESS[value].peak) }),
      })),
    },
    ...SKILL_FIELDS.map((name) => ({ name, ranked: true, options: [none, ...skills] })),
    ...PACKS.map((name, index) => ({
      name,
      options: [none, ...(stock[index] ?? []).map((item) => ({ value: item.uuid, label: item.name }))],
    })),
  ];

  const best = worldSetup().skills.find(({ roles }) => roles.includes(areMooks() ? "physique" : "melee"))?.key ?? "";
  await ask({
    title: "Mob.title",
    confirm: "Mob.make",
    template: "mobs/maker",
    context: {
      limits: LIMITS,
      lists: lists.map((list) => ({
        ...list,
        label: localize(areMooks() && list.name === "third" ? "Mob.badAt" : `Mob.Field.${list.name}`),
        options: marking(list.options, list.name === "best" ? [best] : []),
      })),
    },
    onInput: showRanks,
    submit: (answers) =>
      makeMob({
        name: textOf(answers, "name"),
        grade: gradeOf(answers),
        size: numberOf(answers, "size") ?? NaN,
        goodAt: SKILL_FIELDS.map((name) => textOf(answers, name)),
        gear: stock.flat().filter((item) => PACKS.some((name) => textOf(answers, name) === item.uuid)),
      }),
  });
}
