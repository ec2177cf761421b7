import type { CardType } from "../play/cards";
import { attackCard } from "./attack/card";
import { checkCard } from "./check/card";
import { compelCard } from "./compel/card";
import { concessionCard } from "./concession/card";
import { contestCard } from "./contest/card";
import { handoverCard } from "./handover/card";
import { KINDS, type CardKind } from "./kinds";
import { recapCard } from "./recap/card";
import { requestCard } from "./request/card";
import type { rollActions } from "./roll/actions";

/** Every kind of card. A sub-type in `configuration.ts` that is missing here does not compile. */
const CARDS = {
  attack: attackCard,
  check: checkCard,
  compel: compelCard,
  concession: concessionCard,
  contest: contestCard,
  handover: handoverCard,
  request: requestCard,
  recap: recapCard,
} satisfies Record<CardType, CardKind>;

/** What the button on a card can do. */
export type CardAction =
  | keyof typeof rollActions
  | { [Type in CardType]: keyof (typeof CARDS)[Type]["actions"] }[CardType];

export function registerCards(): void {
  for (const [type, kind] of Object.entries(CARDS)) {
    KINDS.set(type, kind);
    Object.assign(CONFIG.ChatMessage.dataModels, { [type]: kind.model });
  }
}
