import type { MessageModels } from "../../../data/register";
import { isGear } from "../../../documents/item";
import { rollCheck } from "../../../flows/checks/roll";
import { proposeCompel } from "../../../flows/compels/compel";
import { concede } from "../../../flows/compels/concede";
import { applyHit } from "../../../flows/exchange/apply";
import { offerGear } from "../../../flows/gear/handover";
import { partyOf } from "../../../flows/parties";
import { isOfType, isStep } from "../../../flows/threads/messages";
import { post, postDecision } from "../../../flows/threads/post";
import { undo } from "../../../flows/undo";
import { say } from "../../../foundry/words";
import { itemOf, type Cast } from "../cast";
import { done, untranslatedIn, type Check, type Checks } from "../check";
import { scratchMessages } from "../scratch";
import { landBlow } from "./fights";

type Poster = (cast: Cast) => Promise<unknown>;

const blow: Poster = (cast) => landBlow(cast, cast.linked, "stress");

/** Each names the scratch character, whose fate points are its own and not the GM's. */
const POSTERS: Record<keyof DataModelConfig["ChatMessage"], Poster> = {
  attack: blow,
  reply: blow,
  async outcome(cast) {
    const id = await landBlow(cast, cast.linked, "stress");
    return (await applyHit(id, cast.character.uuid)) ?? undo(id, cast.character.uuid);
  },
  check: ({ character }) => rollCheck(character, { skill: "physique" }),
  compel: ({ character }) =>
    proposeCompel(character, { target: partyOf(character), aspect: say("SelfCheck.title"), complication: "" }),
  async handover({ character, npc }) {
    const gear = itemOf(character, "extra");
    return isGear(gear) && offerGear(gear, npc);
  },
  invoke: ({ character }) => post(partyOf(character), { type: "invoke", system: { by: partyOf(character) } }),
  decision: ({ character }) => postDecision("", partyOf(character), "withdraw"),
  async concession({ character }) {
    return (await concede(character)) ?? character.update({ system: { conceded: false } });
  },
};

/** A step shows on its card, and draws nothing of its own. */
function card(type: keyof MessageModels, poster: Poster): Check {
  return async (cast) => {
    const earlier = new Set(scratchMessages());
    await done(poster(cast));
    const message = scratchMessages().find((each) => !earlier.has(each) && isOfType(each, type));
    if (!message) return { seen: null, expected: type };
    const drawn = (await message.renderHTML()).querySelector(".sunder-card");
    const named = drawn?.textContent.includes(cast.character.name) ?? null;
    return {
      seen: { named, untranslated: drawn && untranslatedIn(drawn) },
      expected: { named: !isStep(message), untranslated: [] },
    };
  };
}

function isPosted(type: string): type is keyof typeof POSTERS {
  return type in POSTERS;
}

export const CARDS: Checks = Object.fromEntries(
  Object.keys(POSTERS)
    .filter(isPosted)
    .map((type) => [`card-${type}`, card(type, POSTERS[type])]),
);
