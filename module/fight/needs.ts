import { liveViews } from "../cards/chat/live";
import type { Control, View } from "../cards/view";
import { actorAt } from "../documents/lookup";
import { localize } from "../foundry/words";
import { cardAt, postedAt } from "../play/cards";
import { isHolderUnseen, isPlayedHere, nameOf, partyOf } from "../play/parties";

/** A button that a card waits for this user to press. */
export interface Need {
  card: string;
  img: string;
  title: string;
  /** Whom it is for, and what is at stake. */
  gist: string;
  control: Control;
}

function isControl(value: object): value is Control {
  return "action" in value && "label" in value;
}

/** A view's buttons may lie at any depth. */
function primariesIn(value: unknown): Control[] {
  if (typeof value !== "object" || value === null) return [];
  if (!isControl(value)) return Object.values(value).flatMap(primariesIn);
  return value.primary && value.actor && !value.barred ? [value] : [];
}

/** A view is replaced and never changed, so each is searched once. */
const primaries = new WeakMap<View, Control[]>();

function nextOn(view: View): Control[] {
  const controls = primaries.get(view) ?? view.next ?? primariesIn(view.context);
  primaries.set(view, controls);
  return controls.filter(({ actor }) => !actor || isPlayedHere(actor));
}

function viewsInOrder(): [string, View][] {
  const at = ([id]: [string, View]): number => {
    const card = cardAt(id);
    return card ? postedAt(card) : 0;
  };
  return liveViews().sort((a, b) => at(a) - at(b));
}

function knownAs(uuid: string): string {
  const actor = actorAt(uuid);
  return actor ? nameOf(partyOf(actor)) : localize("Card.theGM");
}

/** Oldest first. */
export function needs(): Need[] {
  return viewsInOrder().flatMap(([card, view]) =>
    nextOn(view).map((control) => {
      const { img = "", title = "", subtitle = "" } = view.context;
      const gist = [control.actor && knownAs(control.actor), control.gist].filter(Boolean).join(" · ");
      return { card, img, title: [subtitle, title].filter(Boolean).join(" · "), gist, control };
    }),
  );
}

/** By UUID, the names of those whom some card waits for. */
export function awaited(): Map<string, string> {
  const uuids = new Set(viewsInOrder().flatMap(([, { waitsFor = [] }]) => waitsFor));
  return new Map([...uuids].filter((uuid) => !isHolderUnseen(uuid)).map((uuid) => [uuid, knownAs(uuid)]));
}
