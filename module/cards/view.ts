import { isRefusal, worded, type Refusal } from "../foundry/refusal";
import { localize } from "../foundry/words";
import { nameOf } from "../play/parties";
import type { Party } from "../rules/cards/steps";
import { TABLE } from "../rules/fate/economy";
import type { KeyUnder, Values } from "../rules/lang-keys";
import type { CardAction } from "./registry";

/** A press on one of a card's buttons. */
export interface Press {
  /** The card's. */
  id: string;
  actor: string;
  value: string;
  shift: boolean;
}

export type Actions = Record<string, (press: Press) => unknown>;

/** A button on a card. */
export interface Control {
  action: CardAction;
  label: string;
  actor?: string;
  value?: string;
  primary?: boolean;
  pressed?: boolean;
  /** Why it cannot be used now. */
  barred?: string;
  /** What it does, for a tooltip. */
  hint?: string;
  /** What is at stake, for where the button shows without its card. */
  gist?: string;
  /** What it costs or gains, in small print on the button. */
  cost?: string;
  /** Font Awesome's name for a picture that stands in for the label. */
  icon?: string;
  expanded?: boolean;
  /** The bar offers it to this user, although a player who is there plays that actor. */
  standsIn?: boolean;
}

/** A button whose label is the action's own in `lang/`, unless `more` has another. */
export function control(
  action: CardAction & KeyUnder<"Control">,
  more: Partial<Control> = {},
  values?: Values,
): Control {
  return { action, label: more.label ?? localize(`Control.${action}`, values), ...more };
}

/** Controls for one party, with the unwanted ones given as false. */
export function controlsFor(
  party: Pick<Party, "actor">,
  ...controls: (Control | false | null | undefined)[]
): Control[] {
  return controls.flatMap((one) => (one ? [{ actor: party.actor, ...one }] : []));
}

export interface SkillOption {
  key: string;
  label: string;
  usual: boolean;
}

export interface SkillMenu {
  field: string;
  usual: SkillOption[];
  others: SkillOption[];
}

export function skillMenu({ actor }: Party, skills: readonly SkillOption[]): SkillMenu {
  return {
    field: `${actor} skill`,
    usual: skills.filter(({ usual }) => usual),
    others: skills.filter(({ usual }) => !usual),
  };
}

export interface Line {
  text: string;
  alarming: boolean;
}

export function noteLines(notes: readonly string[]): Line[] {
  return [...new Set(notes)].map((text) => ({ text, alarming: false }));
}

/** What a part of a card tells this user, and offers them. */
export interface Prompt {
  notes?: string[];
  skills?: SkillMenu;
  controls?: Control[];
}

/** What every card's template can show. */
export interface CardContext extends Prompt {
  title?: string;
  img?: string;
  subtitle?: string;
  text?: string;
}

export interface View<Context extends CardContext = CardContext> {
  /** Under `templates/chat/`. */
  template: string;
  context: Context;
  /** The actors, tokens and cards whose changes may alter it. */
  watches: string[];
  /** The UUIDs of those whose answer it waits for, as far as this user may know. */
  waitsFor?: string[];
  /** The buttons to show without the card. By default, the primary ones that are for some party. */
  next?: Control[];
  /** How it stands, in a line or two: for the bar, and for the card once play has left it behind. */
  brief?: Line[];
  folded?: boolean;
}

export function noticeView(text: string): View {
  return { template: "notice", context: { notes: [text] }, watches: [] };
}

/** A settled card no longer follows its actors or the pool. It still follows a token that is hidden or shown. */
export function watching(settled: boolean, ...parties: Party[]): string[] {
  const tokens = parties.map(({ token }) => token);
  return (settled ? tokens : [TABLE, ...tokens, ...parties.map(({ actor }) => actor)]).filter(Boolean);
}

export function waitingFor(party: Party): string {
  return party.actor === TABLE ? localize("Card.waitingForGM") : localize("Card.waitingFor", { name: nameOf(party) });
}

export function viewOr<State extends object>(read: State | Refusal, view: (state: State) => View): View {
  return isRefusal(read) ? noticeView(worded(read)) : view(read);
}
