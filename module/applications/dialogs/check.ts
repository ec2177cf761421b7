import type { Party } from "../../data/message/parts";
import type { FateActor } from "../../documents/actor";
import type { Means } from "../../documents/attacks";
import { pickedSkill } from "../../documents/bonuses";
import { skillsOf } from "../../documents/fighter";
import type { SkillItem } from "../../documents/item";
import { aspectsOf, isFleeting } from "../../flows/aspects";
import { rollCheck, type CheckOptions } from "../../flows/checks/roll";
import { attack } from "../../flows/exchange/attack";
import { holderAt } from "../../flows/ledger/holders";
import { partiesOf, partyOf, targetedTokens } from "../../flows/parties";
import { isRefusal, refuse } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import { TABLE } from "../../rules/fate/ledger";
import { ask, numberOf, textOf } from "./ask";
import { skillOptions } from "./options";

type Subject = NonNullable<CheckOptions["subject"]>;

/** Where an advantage can go: a new aspect on the scene, the foe or oneself, or one that is there already. */
function subjectsAmong(holders: readonly Pick<Party, "actor" | "name">[]): (Subject & { label: string })[] {
  const fresh = holders.map(({ actor, name }) => ({
    holder: actor,
    id: "",
    text: "",
    label: say("Check.newOn", { name }),
  }));
  const existing = holders.flatMap(({ actor, name }) => {
    const holder = holderAt(actor);
    return (holder ? aspectsOf(holder) : [])
      .filter((aspect) => !isFleeting(aspect))
      .map(({ id, text, hidden }) => ({
        holder: actor,
        id,
        text: hidden ? "" : text,
        label: say("Check.existing", { name, aspect: text }),
      }));
  });
  return [...fresh, ...existing];
}

/** Shows only the fields that the answers so far call for, and keeps the hidden ones from being demanded. */
function showWhatApplies(form: HTMLFormElement, applies: Record<string, boolean>): void {
  for (const part of form.querySelectorAll<HTMLFieldSetElement>("fieldset[data-when]")) {
    part.hidden = part.disabled = !applies[part.dataset.when ?? ""];
  }
}

export async function askCheck(actor: FateActor, skill: SkillItem): Promise<unknown> {
  const tokens = targetedTokens();
  const targets = partiesOf(tokens);
  if (isRefusal(targets)) return targets;
  const foe = targets.find((target) => target.actor !== actor.uuid);
  const subjects = subjectsAmong([...(foe ? [foe] : []), { actor: TABLE, name: say("Invoke.scene") }, partyOf(actor)]);
  const subjectIn = (answers: FormData): Subject | undefined => subjects[numberOf(answers, "subject") ?? 0];
  const actions = ["overcome", "advantage", ...(skill.system.attacks === "none" ? [] : ["attack"])];
  const opposedIn = (answers: FormData): boolean =>
    answers.has("opposed") || (textOf(answers, "action") === "advantage" && subjectIn(answers)?.holder === foe?.actor);

  const answers = await ask({
    title: "Roll.title",
    confirm: "Roll.roll",
    template: "dialogs/check",
    context: {
      heading: actor.name,
      skills: skillOptions(actor, pickedSkill(actor, skill.system.key)),
      actions: actions.map((value) => ({ value, label: say(`Action.${value}`) })),
      subjects: subjects.map(({ label }, index) => ({ value: index, label })),
      opposedBy: foe && say("Check.opposedBy", { name: foe.name }),
    },
    onInput: (form, typed) => {
      const action = textOf(typed, "action");
      const advantage = action === "advantage";
      const onFoe = advantage && subjectIn(typed)?.holder === foe?.actor;
      const mayOppose = action !== "attack" && !onFoe;
      showWhatApplies(form, {
        advantage,
        naming: advantage && !subjectIn(typed)?.id,
        mayOppose,
        onFoe,
        passive: mayOppose && !opposedIn(typed),
      });
    },
  });
  if (!answers) return undefined;

  const choice = { skill: textOf(answers, "skill"), modifier: numberOf(answers, "modifier") ?? 0 };
  const action = textOf(answers, "action");
  if (action === "attack") {
    const picked = skillsOf(actor).find(({ system }) => system.key === choice.skill);
    if (!picked || picked.system.attacks === "none") return refuse("cannotAttack");
    const means: Means = picked.system.roles.includes("melee") ? { kind: "unarmed" } : { kind: "skill", skill: picked };
    return attack(actor, means, { ...choice, targets: tokens });
  }
  const against = foe && opposedIn(answers) ? { opponent: foe } : { difficulty: numberOf(answers, "difficulty") };
  const picked = action === "advantage" ? subjectIn(answers) : undefined;
  const subject = picked && {
    holder: picked.holder,
    id: picked.id,
    text: picked.id ? picked.text : textOf(answers, "aspect"),
  };
  return rollCheck(actor, { ...choice, ...against, ...(subject && { purpose: "advantage", subject }) });
}
