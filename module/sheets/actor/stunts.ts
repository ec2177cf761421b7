import type { FateActor } from "../../documents/actor";
import { offeredSkills } from "../../documents/bonuses";
import { hasPrice, type SunderItem } from "../../documents/item";
import { itemsOf } from "../../documents/lookup";
import { askOnce, optionsOf, textOf, type SelectOption } from "../../foundry/dialogs";
import { checkSaved, refuse, type Done } from "../../foundry/refusal";
import { localize, signed } from "../../foundry/words";
import { priceLines, usesLeft } from "../../play/stunts";
import { ACTIONS } from "../../rules/fate/outcome";
import { LIMITS } from "../../rules/limits";
import { addItem } from "../edits";
import { proseOf } from "../parts";

export interface StuntView {
  id: string | null;
  name: string;
  price: string;
  description: string;
  /** One that attacks is paid for by its attack. */
  usable: boolean;
  restorable: boolean;
}

export function stuntViews(actor: FateActor): Promise<StuntView[]> {
  const view = async (stunt: SunderItem<"stunt">): Promise<StuntView> => ({
    id: stunt.id,
    name: stunt.name,
    price: priceLines(actor, stunt).join(" · "),
    description: (await proseOf(stunt, "description", "", stunt.system.description)).enriched,
    usable: hasPrice(stunt) && !stunt.system.attacks,
    restorable: usesLeft(actor, stunt) < stunt.system.uses.max,
  });
  return Promise.all(
    itemsOf(actor)
      .filter((item) => item.is("stunt"))
      .map(view),
  );
}

const STUNT_BONUS = 2;

/** The usual stunt: +2 to one action with one skill, when something holds. */
export async function askForStunt(actor: FateActor): Promise<unknown> {
  const skills = offeredSkills(actor)
    .sort((a, b) => b.rank - a.rank)
    .map(({ key, name }) => ({ value: key, label: name }));
  const context = { skills, actions: optionsOf(ACTIONS, (id) => `Action.${id}`), limit: LIMITS.text };
  const submit = (answers: FormData): Promise<Done> => addStunt(actor, skills, answers);
  return askOnce({ title: "Stunt.make", confirm: "Sheet.add", template: "sheets/actor/stunt-form", context, submit });
}

async function addStunt(actor: FateActor, skills: readonly SelectOption[], answers: FormData): Promise<Done> {
  const [name, condition] = [textOf(answers, "name"), textOf(answers, "condition")];
  const skill = skills.find(({ value }) => value === textOf(answers, "skill"));
  const action = ACTIONS.find((each) => each === textOf(answers, "action")) ?? "overcome";
  if (!name) return refuse("leftBlank", { label: localize("Sheet.name") });
  const words = localize("Stunt.words", {
    value: signed(STUNT_BONUS),
    action: localize(`Action.${action}`),
    skill: skill?.label ?? localize("Sheet.anySkill"),
    condition,
  });
  const bonus = { id: foundry.utils.randomID(), skill: skill?.value ?? "", action, value: STUNT_BONUS, condition };
  const system = { description: `<p>${foundry.utils.escapeHTML(words)}</p>`, bonuses: [bonus] };
  return checkSaved(await addItem(actor, "stunt", { name, system }));
}
