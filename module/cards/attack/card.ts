import { askingAboutExtreme } from "../../advancement/aspects";
import { actorAt } from "../../documents/lookup";
import { enqueue } from "../../foundry/queue";
import { isRefusal, type Done, type Refusal } from "../../foundry/refusal";
import { actingParties, partyOf } from "../../play/parties";
import type { Party } from "../../rules/cards/steps";
import { LAYERS, NO_CHOICE, type Change, type Choice, type Hit } from "../../rules/hit";
import { LIMITS } from "../../rules/limits";
import type { Ruleset } from "../../rules/ruleset";
import { withoutRedraws } from "../chat/live";
import { askConcession } from "../concession/card";
import { choiceOn, keepChoice, keepTyped, typedOn } from "../drafts";
import { given, type CardKind } from "../kinds";
import type { OpenRoll } from "../roll/open";
import { viewOr, type Actions, type Press, type View } from "../view";
import { applyHits, reopenHits, undoHit } from "./apply";
import { nameSpin, offerSpecial, refuseSpecial, setTraded, withdrawSpecial } from "./choices";
import { defend, defendAndApply } from "./defend";
import { askDefence, askSplit } from "./dialogs";
import { dismissGuard, stepIn } from "./guard";
import { AttackData } from "./model";
import { nameField } from "./plan-view";
import { exchangeRolls, hitOn, readDefending, readExchange, targetParty } from "./read";
import { setLineOpen } from "./target-line";
import { attackView, outstandingHere } from "./view";

function choose({ id, actor }: Press, next: (ruleset: Ruleset, hit: Hit, choice: Choice) => Choice): Done {
  const found = readDefending(id, actor);
  if (isRefusal(found)) return found;
  const { exchange, branch, defender } = found;
  if (!branch.clash) return undefined;
  const { ruleset } = exchange.attack;
  const hit = hitOn(defender, exchange, branch.clash);
  keepChoice(id, actor, hit, next(ruleset, hit, choiceOn(id, actor, ruleset, hit)));
  return undefined;
}

function change(press: Press, made: Change | undefined): Done {
  return made && choose(press, (ruleset, hit, choice) => ruleset.change(hit, choice, made));
}

async function defendEach({ id, shift }: Press, parties: Party[] | Refusal): Promise<Done> {
  if (isRefusal(parties)) return parties;
  for (const party of parties) {
    const skill = typedOn(id, `${party.actor} skill`);
    const refusal = await (shift ? askDefence(id, party, skill) : defend(id, party, { skill }));
    if (refusal) return refusal;
  }
  return undefined;
}

function batch(id: string, parties: Party[] | Refusal): Refusal | Promise<Done> {
  if (isRefusal(parties)) return parties;
  return withoutRedraws(id, () => defendAndApply(id, parties, (actor) => typedOn(id, `${actor} skill`)));
}

/** A second click waits for the first, and then finds the hit applied. */
function applyShown({ id, actor, value: shown }: Press, forced: boolean, out = false): Promise<Done> {
  const apply = (): Done | Promise<Done> =>
    given(readDefending(id, actor), ({ exchange, branch: { clash }, defender }) => {
      const planned =
        !forced && clash && choiceOn(id, actor, exchange.attack.ruleset, hitOn(defender, exchange, clash));
      const names = Array.from({ length: LIMITS.slots }, (_, place) => typedOn(id, nameField(actor, place)) ?? "");
      const named = names.slice(0, names.findLastIndex(Boolean) + 1);
      return applyHits(exchange, [{ actor, forced, choice: planned || { ...NO_CHOICE, out }, names: named, shown }]);
    });
  return askingAboutExtreme(actorAt(actor), () => enqueue(`${id} ${actor}`, apply));
}

const actions = {
  defend: (press) =>
    given(readExchange(press.id), (exchange) => defendEach(press, [targetParty(exchange, press.actor)])),
  defendSelected: (press) => defendEach(press, actingParties()),
  defendAndApply: ({ id, actor }) => given(readExchange(id), (exchange) => batch(id, [targetParty(exchange, actor)])),
  defendAndApplySelected: ({ id }) => batch(id, actingParties()),
  defendAll: ({ id }) =>
    given(readExchange(id), (exchange) =>
      batch(
        id,
        outstandingHere(exchange).map(({ actor }) => targetParty(exchange, actor)),
      ),
    ),
  concede: ({ actor }) => {
    const conceder = actorAt(actor);
    return conceder && askConcession(conceder);
  },
  stepIn: ({ id, actor, value }) => {
    const guard = actorAt(value);
    return guard && stepIn({ card: id, target: actor, guard: partyOf(guard) });
  },
  stepBack: ({ id, actor }) => dismissGuard({ card: id, guard: actor }),
  waveOff: ({ id, actor }) => dismissGuard({ card: id, guard: actor }),
  openLine: ({ id, actor, value }) => setLineOpen(id, actor, value),
  split: ({ id }) => given(readExchange(id), askSplit),

  plan: (press) =>
    choose(
      press,
      (ruleset, hit, choice) => ruleset.plans(hit).plans.find(({ id }) => id === press.value)?.choice ?? choice,
    ),
  box: (press) => {
    const [name, index, track] = press.value.split(" ");
    const layer = LAYERS.find((candidate) => candidate === name);
    return change(press, layer && { kind: "box", layer, index: Number(index), ...(track && { track }) });
  },
  slot: (press) => change(press, { kind: "slot", id: press.value }),
  out: (press) => change(press, { kind: "out" }),
  giveUpShield: (press) => change(press, { kind: "giveUpShield" }),
  name({ id, actor, value }) {
    const [place, ...words] = value.split(" ");
    keepTyped(id, nameField(actor, Number(place)), words.join(" "));
  },
  apply: (press) => applyShown(press, false),
  undo: ({ id, actor }) => undoHit({ card: id, actor }),
  trade: ({ id, actor, value }) => setTraded({ card: id, target: actor, traded: value === "true" }),
  spin: ({ id, actor }) => nameSpin({ card: id, target: actor, text: typedOn(id, `${actor} spin`)?.trim() ?? "" }),
  offer: ({ id, actor }) => offerSpecial({ card: id, target: actor }),
  offerBarred: ({ id, actor }) => offerSpecial({ card: id, target: actor }),
  withdrawSpecial: ({ id, actor }) => withdrawSpecial({ card: id, target: actor }),
  acceptSpecial: (press) => applyShown(press, true),
  acceptOut: (press) => applyShown(press, true, true),
  refuseSpecial: ({ id, actor }) => refuseSpecial({ card: id, target: actor }),
} satisfies Actions;

export const attackCard = {
  model: AttackData,
  actions,
  reopen: reopenHits,
  view: (id): View => viewOr(readExchange(id), attackView),
  rolls: (id): OpenRoll[] | Refusal => given(readExchange(id), exchangeRolls),
} satisfies CardKind;
