import { actorAt } from "../../documents/lookup";
import { wholeNumberIn } from "../../foundry/dialogs";
import { isRefusal, type Done } from "../../foundry/refusal";
import { actingParties, partyOf } from "../../play/parties";
import { keepTyped, typedOn, UNFOLDED } from "../drafts";
import type { Actions, Press } from "../view";
import { help, reveal, setDifficulty, takeBack, useBonus, withdrawHelp } from "./commands";
import { askModifier, pickInvoke } from "./picker";
import { checkDifficulties } from "./skills";

/** Help comes from the actor that the button names, or else from the selected tokens. */
async function helpWith({ id, actor, value }: Press): Promise<Done> {
  const named = actorAt(actor);
  const helpers = named ? [partyOf(named)] : actingParties();
  if (isRefusal(helpers)) return helpers;
  return (await Promise.all(helpers.map((helper) => help({ card: id, rollId: value, helper })))).find(isRefusal);
}

/** The buttons that any roll has, on any card. The value of each is the roll's id, and then whatever else it names. */
export const rollActions = {
  reveal: ({ id, value }) => reveal({ card: id, rollId: value }),
  invoke: ({ id, value }) => pickInvoke(id, value, ["bonus", "reroll"]),
  soften: ({ id, value }) => pickInvoke(id, value, ["soften"]),
  useBonus({ id, value }) {
    const [rollId = "", bonus = ""] = value.split(" ");
    return useBonus({ card: id, rollId, bonus });
  },
  takeBack({ id, value }) {
    const [rollId = "", invoke = ""] = value.split(" ");
    return takeBack({ card: id, rollId, invoke });
  },
  modifier: ({ id, value }) => askModifier(id, value),
  unfold: ({ id, value }) => keepTyped(id, UNFOLDED, value),
  help: helpWith,
  withdrawHelp: ({ id, actor, value }) => withdrawHelp({ card: id, rollId: value, helper: actor }),
  difficulty({ id, value: rollId }) {
    const value = wholeNumberIn(typedOn(id, `difficulty ${rollId}`) ?? "") ?? NaN;
    return checkDifficulties([value]) ?? setDifficulty({ card: id, rollId, value });
  },
} satisfies Actions;
