import { conditionOf } from "../../../documents/condition";
import { defencesOf } from "../../../documents/defences";
import { definesAttack } from "../../../documents/item";
import { applyHit } from "../../../flows/exchange/apply";
import { attack } from "../../../flows/exchange/attack";
import { defend } from "../../../flows/exchange/defend";
import { readExchange, type OpenExchange } from "../../../flows/exchange/read";
import { partyOf } from "../../../flows/parties";
import { undo } from "../../../flows/undo";
import { DEFAULT_OPTIONS } from "../../../rules/options";
import { RULESET_IDS } from "../../../rules/ruleset";
import { itemOf, type Cast, type Figure } from "../cast";
import { done, heard, type Check, type Checks } from "../check";

type RulesetId = (typeof RULESET_IDS)[number];

/** One more than the best roll of four Fate dice, so the attack lands whatever the defender rolls. */
const LEAD = 5;

/** Plays an attack up to its Apply. The card is given its rules, so the world's own stay as they are. */
export async function landBlow({ mob }: Cast, { token, actor }: Figure, ruleset: RulesetId): Promise<string> {
  const item = itemOf(mob, "weapon");
  const means = definesAttack(item) ? ({ kind: "item", item } as const) : ({ kind: "unarmed" } as const);
  const message = await done(attack(mob, means, { targets: [token], special: "waived" }));
  const id = message.id ?? "";
  await message.update({ system: { ruleset, options: DEFAULT_OPTIONS } });
  const { attack: made, effort } = await done<OpenExchange>(readExchange(id));
  const [best] = defencesOf(actor, made.strike, made.ruleset);
  await done(defend(id, partyOf(actor, token), { modifier: (effort?.total ?? 0) - LEAD - (best?.total ?? 0) }));
  return id;
}

function fight(ruleset: RulesetId, defender: "linked" | "unlinked"): Check {
  return async (cast) => {
    const { actor } = cast[defender];
    const before = conditionOf(actor);
    const id = await landBlow(cast, cast[defender], ruleset);
    const writes = await heard("preUpdateActor", actor.uuid, () => done(applyHit(id, actor.uuid)));
    const { attack: made, branches } = await done<OpenExchange>(readExchange(id));
    const gearMarked = JSON.stringify(conditionOf(actor).gear) !== JSON.stringify(before.gear);
    await done(undo(id, actor.uuid));
    const undone = JSON.stringify(conditionOf(actor)) === JSON.stringify(before);
    return {
      seen: { ruleset: made.ruleset.id, writes: writes.length, receipt: !!branches[0]?.receipt, gearMarked, undone },
      expected: { ruleset, writes: 1, receipt: true, gearMarked: true, undone: true },
    };
  };
}

export const FIGHTS: Checks = Object.fromEntries(
  RULESET_IDS.flatMap((ruleset) =>
    (["linked", "unlinked"] as const).map((defender) => [`fight-${ruleset}-${defender}`, fight(ruleset, defender)]),
  ),
);
