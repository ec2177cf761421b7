import { capacityOf } from "../fate/tracks";
import { chosenTrack, NO_CHOICE, withMarks, type Choice, type Fighter, type Hit, type Result } from "../hit";
import { reason } from "../reason";
import { throughGear } from "./layers";
import { resolveOne } from "./member";
import { withBodyPlanned } from "./plans";

/** The next of a mob, who is unhurt and has the same one set of gear. */
export function freshMember(fighter: Fighter): Fighter {
  return { ...withMarks(fighter, {}), freeSlots: [] };
}

/** In a mob the gear takes its share once. What is more than fells one member passes to the next, and so on. */
export function resolveHit(hit: Hit, choice: Choice): Result {
  const result = resolveOne(hit, choice);
  const { members } = hit.fighter;
  if (!result.takenOut || members <= 1) return result;

  const { wearer } = throughGear(hit, choice);
  const fresh = { ...hit, fighter: { ...freshMember(hit.fighter), shield: null, armour: null } };
  const [first, each] = [capacityOf(chosenTrack(hit, choice)) + 1, capacityOf(chosenTrack(fresh, choice)) + 1];
  if (hit.strike.blast)
    return wearer < each ? { ...result, reasons: [] } : { ...result, fallen: members, reasons: [reason("blast")] };

  const passed = Math.max(0, wearer - first);
  const more = Math.min(members - 1, Math.floor(passed / each));
  const left = more < members - 1 ? passed - more * each : 0;
  const last = { ...fresh, strike: { ...hit.strike, atShield: false }, harm: { amount: left, piercing: 0 } };
  const onSameTrack = { ...NO_CHOICE, track: chosenTrack(hit, choice).id };
  return {
    ...result,
    fallen: 1 + more,
    survivor: left > 0 ? resolveOne(last, withBodyPlanned(last, onSameTrack)).rows : [],
    reasons: [
      ...(passed > 0 ? [reason("frontFalls", { stress: first })] : []),
      ...(more > 0 ? [reason("moreFall", { count: more, stress: each })] : []),
      ...(left > 0 ? [reason("passesOn", { stress: left })] : []),
    ],
  };
}
