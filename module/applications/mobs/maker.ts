import { worldSetup } from "../../documents/actor";
import { makeMob, namelessRank } from "../../flows/mobs/make";
import { packItems } from "../../flows/setup/packs";
import { loadStyles } from "../../foundry/lazy-styles";
import { refuse, report, worded } from "../../foundry/refusal";
import { say, signed } from "../../foundry/words";
import { GRADES, NAMELESS, type Grade } from "../../rules/fate/tracks";
import { LIMITS } from "../../rules/limits";
import { ask, numberOf, textOf } from "../dialogs/ask";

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

function firstAnswers(): FormData {
  const answers = new FormData();
  answers.set("size", "4");
  answers.set("best", worldSetup().skills.find(({ roles }) => roles.includes("melee"))?.key ?? "");
  return answers;
}

/** After a refusal it asks again, with the reason and all that was entered. */
export async function openMobMaker(): Promise<void> {
  if (!game.user.can("ACTOR_CREATE")) return report(refuse("gmOnly"));
  const [stock] = await Promise.all([Promise.all(PACKS.map(packItems)), loadStyles("setup")]);
  const none = { value: "", label: say("Mob.none") };
  const skills = worldSetup().skills.map(({ key, name }) => ({ value: key, label: name }));
  skills.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  const lists = [
    {
      name: "grade",
      options: GRADES.map((value) => ({
        value,
        label: say(`Mob.Grade.${value}`, { peak: signed(NAMELESS[value].peak) }),
      })),
    },
    ...SKILL_FIELDS.map((name) => ({ name, ranked: true, options: [none, ...skills] })),
    ...PACKS.map((name, index) => ({
      name,
      options: [none, ...(stock[index] ?? []).map((item) => ({ value: item.uuid, label: item.name }))],
    })),
  ];

  const askFrom = async (given: FormData, problem = ""): Promise<void> => {
    const context = {
      problem,
      limits: LIMITS,
      name: textOf(given, "name"),
      size: textOf(given, "size"),
      lists: lists.map((list) => ({
        ...list,
        label: say(`Mob.Field.${list.name}`),
        options: list.options.map((option) => ({ ...option, selected: option.value === textOf(given, list.name) })),
      })),
    };
    const answers = await ask({
      title: "Mob.title",
      confirm: "Mob.make",
      template: "mobs/maker",
      context,
      onInput: showRanks,
    });
    if (!answers) return;
    const refusal = await makeMob({
      name: textOf(answers, "name"),
      grade: gradeOf(answers),
      size: numberOf(answers, "size") ?? NaN,
      goodAt: SKILL_FIELDS.map((name) => textOf(answers, name)),
      gear: stock.flat().filter((item) => PACKS.some((name) => textOf(answers, name) === item.uuid)),
    });
    if (refusal) await askFrom(answers, worded(refusal));
  };
  await report(askFrom(firstAnswers()));
}
