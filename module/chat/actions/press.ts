/** A press on one of a card's buttons. */
export interface Press {
  /** The card's. */
  id: string;
  actor: string;
  value: string;
  shift: boolean;
}

export type Actions = Record<string, (press: Press) => unknown>;
