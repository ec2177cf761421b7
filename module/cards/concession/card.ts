import type { FateActor } from "../../documents/actor";
import { actorAt } from "../../documents/lookup";
import { ask } from "../../foundry/dialogs";
import { refuse, type Done, type Refusal } from "../../foundry/refusal";
import { icon } from "../../foundry/system";
import { checkGM } from "../../foundry/user";
import { localize } from "../../foundry/words";
import { isOfType, threadOf, type Card, type Message } from "../../play/cards";
import { holdingsDraft, purseFor } from "../../play/holders";
import { actingFor, checkPlayable, nameOf, partyOf, tableParty } from "../../play/parties";
import { command } from "../../play/send";
import { changeSteps, openCard, postedBy, takenBy } from "../../play/steps";
import { cardsInPlay, readCard, type Opened } from "../../play/trust";
import type { Writes } from "../../play/writes";
import { Id, Party, ShortText, typed } from "../../rules/cards/steps";
import { concessionPoints } from "../../rules/fate/consequences";
import { checkStanding } from "../attack/read";
import { given, type CardKind } from "../kinds";
import { viewOr, watching, type CardContext, type View } from "../view";
import { ConcessionData, ConcessionStep } from "./model";

/** The ids of the consequences that were taken in this conflict. Each earns a point. */
function freshConsequences(actor: FateActor): string[] {
  return actor.system.consequences.filter(({ fresh }) => fresh).map(({ id }) => id);
}

const sendConcession = command("concede", { id: Id, by: Party }, (sent, writes) =>
  given(actingFor(sent.by), ({ by, actor }) => {
    if (actor.system.conceded) return refuse("alreadyConceded", { name: by.name });
    writes.system(actor).conceded = true;
    const steps = [{ ...takenBy(by), kind: "concede", consequences: freshConsequences(actor) }];
    return checkStanding(by) ?? openCard(writes, { id: sent.id, type: "concession", by, system: {}, steps });
  }),
);

export function concede(actor: FateActor): Promise<Message | Refusal> {
  return postedBy((id) => sendConcession({ id, by: partyOf(actor) }));
}

/** The card of an actor's concession in this conflict, unless they are back in it. */
function concessionOf(actor: string): Card | undefined {
  return cardsInPlay().findLast(
    (card) => isOfType(card, "concession") && card.system.by.actor === actor && card.system.steps.length === 1,
  );
}

/** A consequence that is undone no longer earns its point. */
export function forgetConsequences(writes: Writes, actor: string, undone: readonly string[]): Done {
  const card = concessionOf(actor);
  const [step] = card ? typed(ConcessionStep, threadOf(card)).steps : [];
  if (!card || step?.kind !== "concede") return undefined;
  const consequences = step.consequences.filter((id) => !undone.includes(id));
  return changeSteps(writes, card, { drop: [step], add: [{ ...step, consequences }] });
}

/** The GM lets a character back into the conflict, and so they are no longer owed for conceding. */
export const rejoinConflict = command("rejoin", { actor: ShortText }, ({ actor: uuid }, writes) => {
  const [actor, card] = [actorAt(uuid), concessionOf(uuid)];
  if (checkGM() || !actor?.system.conceded) return checkGM();
  writes.system(actor).conceded = false;
  if (card) return changeSteps(writes, card, { add: [{ ...takenBy(tableParty()), kind: "rejoin" }] });
  // Its card has been deleted.
  const holdings = holdingsDraft(writes, purseFor(actor));
  holdings.owed = Math.max(0, holdings.owed - concessionPoints(freshConsequences(actor).length));
  return undefined;
});

function termsOf({ length: consequences }: readonly string[]): string {
  return localize("Concede.terms", { points: concessionPoints(consequences), consequences });
}

export async function askConcession(actor: FateActor): Promise<unknown> {
  const context = { heading: actor.name, text: termsOf(freshConsequences(actor)), hint: localize("Concede.hint") };
  const question = { title: "Concede.confirm", confirm: "Concede.confirm", template: "dialogs/confirm" } as const;
  return checkPlayable(actor) ?? ((await ask({ ...question, context })) && concede(actor));
}

function concessionView({ data: { by }, thread }: Opened<"concession">): View {
  const [conceded, rejoined] = typed(ConcessionStep, thread).steps;
  const context: CardContext = {
    title: localize("Concede.title", { name: nameOf(by) }),
    img: icon("flying-flag"),
    text:
      conceded?.kind === "concede" && !rejoined
        ? termsOf(conceded.consequences)
        : localize("Concede.rejoined", { name: nameOf(by) }),
  };
  return { template: "notice", context, watches: watching(true, by) };
}

export const concessionCard = {
  model: ConcessionData,
  view: (id): View => viewOr(readCard(id, "concession"), concessionView),
  actions: {},
} satisfies CardKind;
