import { startAttack } from "../cards/attack/dialogs";
import { copyOf, follow, onViewsChanged, press } from "../cards/chat/live";
import { whilePressed } from "../cards/chat/notify";
import type { Press } from "../cards/view";
import type { FateActor } from "../documents/actor";
import { attackWithId } from "../documents/attacks";
import { actorAt, openSheet } from "../documents/lookup";
import { drawn } from "../foundry/dialogs";
import { clickActions } from "../foundry/elements";
import { ignoreStrayClicks, inputUnderWay, watchPresses } from "../foundry/interaction";
import { markPointedTokens } from "../foundry/pointing";
import { refuse, report } from "../foundry/refusal";
import { isUpkeep } from "../foundry/statuses";
import { SYSTEM_ID } from "../foundry/system";
import { isEqual } from "../foundry/versions";
import { listed, localize } from "../foundry/words";
import { currentCards, isCard } from "../play/cards";
import { EVERY_CARD, onChange } from "../play/changes";
import { nameOfToken } from "../play/parties";
import { MOST_LIVE } from "../play/steps";
import type { Party } from "../rules/cards/steps";
import { entriesOf } from "../rules/entries";
import { TABLE } from "../rules/fate/economy";
import { chipsFor, pressChip, type Chip } from "./chips";
import { figures, figureView, type FigureView } from "./figures";
import { loadHarmTemplate } from "./harm";
import { awaited, needs, type Need } from "./needs";
import { actingActor, TURN_ACTIONS, turnView, type TurnView } from "./turn";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fate-sunder.barFolded": boolean;
  }
}

/** More would cover the map. The next appears as one is used. */
const MOST_NEEDS = 2;

/** By actor. Working one out is costly, and most changes in the world leave most of them alone. */
const figureViews = new Map<string, { figure: Party; view: FigureView | null }>();

function viewOf(figure: Party): FigureView | null {
  const kept = figureViews.get(figure.actor);
  const view = kept && isEqual(kept.figure, figure) ? kept.view : figureView(figure);
  figureViews.set(figure.actor, { figure, view });
  return view;
}

interface BarView {
  folded: boolean;
  sides: { label: string; figures: (FigureView & { awaited: boolean; acting: boolean })[] }[];
  status: string;
  needs: (Need & { opened: boolean })[];
  turn: TurnView | null;
  chips: Chip[];
  count: number;
  more: string;
}

function barView(opened: string): BarView {
  const [all, waiting, actor] = [needs(), awaited(), actingActor()];
  const due = all.filter(({ next }) => next);
  const rows = all.slice(0, MOST_NEEDS);
  const folded = game.settings.get(SYSTEM_ID, "barFolded");
  const turn = game.combat?.started ? game.combat.combatant : undefined;
  const acting = turn && (game.user.isGM || !(turn.hidden || turn.token?.hidden)) ? turn : undefined;
  const sides = entriesOf(folded ? {} : figures()).map(([side, parties]) => ({
    label: localize(`Fight.${side}`),
    figures: parties
      .flatMap((figure) => viewOf(figure) ?? [])
      .map((view) => ({ ...view, awaited: waiting.has(view.actor), acting: view.actor === acting?.actor?.uuid })),
  }));
  const names = [...waiting].flatMap(([party, name]) => (party === TABLE ? [] : name));
  const waits = [
    names.length > 3
      ? localize("Fight.waitingForMany", { count: names.length })
      : names.length > 0 && localize("Card.waitingFor", { name: listed(names) }),
    waiting.has(TABLE) && localize("Card.waitingForGM"),
  ];
  return {
    folded,
    sides: sides.filter((side) => side.figures.length > 0),
    status:
      waiting.size > 0
        ? waits.filter(Boolean).join(" ")
        : acting
          ? localize("Fight.turnOf", { name: acting.token ? nameOfToken(acting.token) : (acting.name ?? "") })
          : "",
    needs: folded ? [] : rows.map((need) => ({ ...need, opened: need.card === opened })),
    turn: folded || !actor ? null : turnView(actor),
    chips: folded
      ? []
      : chipsFor(
          actor,
          rows.map(({ card }) => card),
        ),
    count: due.length,
    more: !folded && due.length > MOST_NEEDS ? localize("Fight.more", { count: due.length - MOST_NEEDS }) : "",
  };
}

function identityOf(button: HTMLElement): string {
  const { action, card, actor, do: pressed, attack, id } = button.dataset;
  return [action, card, actor, pressed, attack, id].join();
}

interface Click {
  bar: FightBar;
  data: DOMStringMap;
  event: PointerEvent;
}

function answer({ bar, event, data: { card = "", do: action = "", actor = "", value = "" } }: Click): Promise<unknown> {
  return bar.answer(action, { id: card, actor, value, shift: event.shiftKey });
}

type BarAction = "fold" | "next" | "other" | "showCard" | "sheet" | "attack" | "turn" | "chip";

const ACTIONS: Record<BarAction, (click: Click) => unknown> = {
  fold: () => game.settings.set(SYSTEM_ID, "barFolded", !game.settings.get(SYSTEM_ID, "barFolded")),
  next: answer,
  other: answer,
  chip: ({ data }) => pressChip(data),
  turn({ data }) {
    const actor = actorAt(data.actor ?? "");
    const [, act] =
      Object.entries<(actor: FateActor, value: string) => unknown>(TURN_ACTIONS).find(([id]) => id === data.do) ?? [];
    return actor && act?.(actor, data.value ?? "");
  },
  showCard: ({ bar, data }) => bar.showCard(data.card ?? ""),
  sheet: ({ data }) => openSheet(actorAt(data.actor ?? "")),
  attack({ event, data }) {
    const actor = actorAt(data.actor ?? "");
    const attack = actor && attackWithId(actor, data.attack);
    return attack ? startAttack(actor, attack.source, event) : refuse("entryGone");
  },
};

/** Docked over the map: who is in the fight, what this user can do, and what the cards offer them. */
class FightBar extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "sunder-bar",
    tag: "section",
    classes: ["fate-sunder", "sunder-bar"],
    window: { frame: false, positioned: false },
    actions: clickActions(ACTIONS, (bar: FightBar, action, event, target) =>
      action({ bar, event, data: target.dataset }),
    ),
  };

  #summary: HTMLElement | undefined;
  /** The card that is shown whole under the bar. It is a live copy, and no redraw of the bar touches it. */
  #opened: { id: string; element: HTMLElement } | null = null;
  #shown = "";
  #stale = false;
  #answering = false;

  /** Changes that arrive before the next drawing begins share it. */
  changed(): void {
    if (this.#stale) return;
    this.#stale = true;
    void report(this.render({ force: true }));
  }

  /** One at a time, so that a key pressed twice does not answer what the first press has yet to show. */
  async answer(action: string, pressed: Press): Promise<unknown> {
    if (this.#answering) return undefined;
    this.#answering = true;
    try {
      return await whilePressed(pressed.id, this.element, () => press(action, pressed));
    } finally {
      this.#answering = false;
    }
  }

  showCard(id: string): void {
    const element = id !== this.#opened?.id && copyOf(id);
    this.#opened?.element.remove();
    this.#opened = element ? { id, element } : null;
    if (element) this.element.append(element);
    this.changed();
  }

  protected override async _renderHTML(): Promise<string> {
    await loadHarmTemplate();
    if (this.#summary) await inputUnderWay(this.#summary);
    this.#stale = false;
    const view = barView(this.#opened?.id ?? "");
    if (this.#opened && !view.needs.some(({ opened }) => opened)) this.showCard("");
    return view.folded || view.sides.length + view.needs.length > 0 ? drawn("fight/bar", view) : "";
  }

  /** Someone who plays by keyboard stays on their button, or moves to the next that is due. */
  protected override _replaceHTML(html: string, content: HTMLElement): void {
    const summary = this.#summaryIn(content);
    content.hidden = html === "";
    if (html === this.#shown) return;
    const focused = summary.querySelector<HTMLElement>(":focus");
    summary.innerHTML = this.#shown = html;
    if (!focused) return;
    const buttons = [...summary.querySelectorAll<HTMLElement>("button")];
    const sameCard = buttons.find(({ dataset }) => dataset.action === "next" && dataset.card === focused.dataset.card);
    (buttons.find((button) => identityOf(button) === identityOf(focused)) ?? sameCard ?? buttons[0])?.focus({
      preventScroll: true,
    });
  }

  #summaryIn(content: HTMLElement): HTMLElement {
    if (this.#summary?.parentElement === content) return this.#summary;
    const summary = content.appendChild(document.createElement("div"));
    content.ariaLabel = localize("Fight.bar");
    ignoreStrayClicks(summary);
    watchPresses(summary);
    markPointedTokens(summary);
    this.#shown = "";
    return (this.#summary = summary);
  }

  protected override _insertElement(element: HTMLElement): void {
    document.querySelector("#ui-middle #ui-top")?.append(element);
  }
}

/** What else changes what the bar shows, beside the cards, the actors and the table. */
const HOOKS = [
  "canvasReady",
  "updateToken",
  "updateUser",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;
const COMBAT_HOOKS = ["updateCombat", "deleteCombat", "createCombatant", "updateCombatant", "deleteCombatant"] as const;

export function registerBar(): void {
  let bar: FightBar | undefined;
  const changed = (): void => bar?.changed();
  game.settings.register(SYSTEM_ID, "barFolded", {
    scope: "client",
    config: false,
    type: Boolean,
    default: false,
    onChange: changed,
  });
  game.keybindings.register(SYSTEM_ID, "next", {
    name: "SUNDER.Fight.key.name",
    hint: "SUNDER.Fight.key.hint",
    editable: [{ key: "KeyN" }],
    onDown() {
      // Only a button that is on show, which it is not in a folded bar.
      const next = document.querySelector<HTMLElement>("#sunder-bar [data-action=next]");
      if (!next?.checkVisibility()) return false;
      const { card = "", do: action = "", actor = "", value = "" } = next.dataset;
      void report(bar?.answer(action, { id: card, actor, value, shift: false }));
      return true;
    },
  });

  Hooks.once("ready", () => {
    bar = new FightBar();
    onViewsChanged(changed);
    onChange((uuids) => {
      for (const uuid of uuids.includes(EVERY_CARD) ? [...figureViews.keys()] : uuids) figureViews.delete(uuid);
      changed();
    });
    for (const hook of HOOKS) {
      Hooks.on(hook, (document: unknown) => {
        if (isUpkeep(document)) return;
        figureViews.clear();
        changed();
      });
    }
    for (const hook of [...COMBAT_HOOKS, "controlToken", "targetToken"] as const) Hooks.on(hook, changed);
    Hooks.on("createChatMessage", (message) => void (isCard(message) && report(follow(message))));
    for (const card of currentCards().slice(-MOST_LIVE)) void report(follow(card));
    changed();
  });
}
