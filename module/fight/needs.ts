import { liveViews } from "../cards/chat/live";
import type { Control, View } from "../cards/view";
import { actorAt } from "../documents/lookup";
import { localize } from "../foundry/words";
import { cardAt, isOfType, postedAt } from "../play/cards";
import { isHolderUnseen, isPlayedHere, nameOf, partyOf } from "../play/parties";
import { TABLE } from "../rules/fate/economy";

/** What one card offers this user. */
export interface Need {
  card: string;
  img: string;
  title: string;
  /** Whom it is for and what is at stake, or how the roll came out. */
  gist: string;
  /** The button that the card waits for, if any. */
  next: Control | undefined;
  others: Control[];
}

/** They need the whole card, which is one click away. */
const ON_CARD_ONLY: readonly Control["action"][] = [
  "unfold",
  "modifier",
  "slot",
  "out",
  "giveUpShield",
  "spin",
  "name",
];
const MOST_OTHERS = 6;

function isControl(value: object): value is Control {
  return "action" in value && "label" in value;
}

/** A view's buttons may lie at any depth. One that is for a piece of loot takes its name along. */
function controlsIn(value: unknown, name = ""): Control[] {
  if (typeof value !== "object" || value === null) return [];
  if (isControl(value)) return [value.action === "claim" ? { ...value, label: `${value.label}: ${name}` } : value];
  const own = "name" in value ? String(value.name) : name;
  return Object.entries(value).flatMap(([key, part]) => (key === "plans" ? [] : controlsIn(part, own)));
}

/** A view is replaced and never changed, so each is searched once. */
const searched = new WeakMap<View, Control[]>();

function isForThisUser({ actor, action, standsIn, barred }: Control): boolean {
  // The actor that a guard's buttons name is the target, and not whoever presses them.
  const isOwn = standsIn ?? (!actor || action === "stepIn" || isPlayedHere(actor));
  return isOwn && !barred && !ON_CARD_ONLY.includes(action);
}

/** Newest first. */
function viewsInOrder(): [string, View][] {
  const at = ([id]: [string, View]): number => {
    const card = cardAt(id);
    return card ? postedAt(card) : 0;
  };
  return liveViews().sort((a, b) => at(b) - at(a));
}

function knownAs(uuid: string): string {
  const actor = actorAt(uuid);
  return actor ? nameOf(partyOf(actor)) : localize("Card.theGM");
}

function needsOn(card: string, view: View, isNewest: boolean): Need[] {
  const all = searched.get(view) ?? controlsIn(view.context);
  searched.set(view, all);
  const mine = all.filter(isForThisUser);
  const next = (view.next ?? mine.filter(({ primary, actor }) => primary && actor)).filter(isForThisUser);
  const { img = "", title = "", subtitle = "" } = view.context;
  const shared = { card, img, title: [subtitle, title].filter(Boolean).join(" · ") };
  const brief = view.brief?.map(({ text }) => text).join(" ") ?? "";
  // Someone who plays both sides has two buttons of one name.
  const isTwin = (control: Control): boolean =>
    mine.some((other) => other !== control && other.label === control.label);
  const others = mine
    .filter(({ primary }) => !primary)
    .map((control) =>
      control.actor && isTwin(control) ? { ...control, label: `${control.label}: ${knownAs(control.actor)}` } : control,
    );
  const rows = next.map((control): Need => {
    const gist = [control.actor && knownAs(control.actor), control.gist || brief].filter(Boolean).join(" · ");
    const own = next.length > 1 ? others.filter(({ actor }) => actor === control.actor) : others;
    return { ...shared, gist, next: control, others: own.slice(0, MOST_OTHERS) };
  });
  const awaitsGM = game.user.isGM && view.waitsFor?.includes(TABLE);
  const { by } = cardAt(card)?.system ?? {};
  const isLatest =
    isNewest &&
    !view.folded &&
    !isOfType(cardAt(card), "recap") &&
    (others.length > 0 || (brief && by && isPlayedHere(by.actor)));
  if (rows.length > 0 || !(awaitsGM || isLatest)) return rows;
  const gist = [brief, awaitsGM && localize("Card.waitingForGM")].filter(Boolean).join(" · ");
  return [{ ...shared, gist, next: undefined, others: others.slice(0, MOST_OTHERS) }];
}

/** What waits for this user comes first: attacks before other cards, and the newest of each. The latest card follows. */
export function needs(): Need[] {
  const views = viewsInOrder();
  const rank = ({ card, next }: Need): number => (next ? Number(!isOfType(cardAt(card), "attack")) : 2);
  const own = views.find(([card, { folded }]) => !folded && isPlayedHere(cardAt(card)?.system.by.actor ?? ""))?.[0];
  return views
    .flatMap(([card, view], place) => needsOn(card, view, place === 0 || (card === own && !game.user.isGM)))
    .sort((a, b) => rank(a) - rank(b));
}

/** By UUID, the names of those whom some card waits for. */
export function awaited(): Map<string, string> {
  const uuids = new Set(
    viewsInOrder()
      .reverse()
      .flatMap(([, { waitsFor = [] }]) => waitsFor),
  );
  return new Map([...uuids].filter((uuid) => !isHolderUnseen(uuid)).map((uuid) => [uuid, knownAs(uuid)]));
}
