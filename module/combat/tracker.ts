import { hasActed, isElective, placeOf, SunderCombat, whoMayFollow } from "../documents/combat";
import { checkSaved, report, type Done } from "../foundry/refusal";
import { saveSetting } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { localize } from "../foundry/words";
import { isWriter } from "../play/journal";
import { TURN_ORDERS } from "../rules/fate/editions";
import { registerDefeat } from "./defeat";
import { giveTurn, mayPassTurn, reorderCombats, startTurn } from "./turns";

const OURS = "sunder-turn";

function orderPicker(): HTMLElement {
  const current = game.settings.get(SYSTEM_ID, "turnOrder");
  const select = document.createElement("select");
  select.append(
    ...TURN_ORDERS.map((order) =>
      Object.assign(document.createElement("option"), { value: order, textContent: localize(`Turn.order.${order}`) }),
    ),
  );
  select.value = current;
  select.disabled = !game.user.isGM;
  select.addEventListener("change", (event) => {
    event.stopPropagation();
    void report(saveSetting("turnOrder", TURN_ORDERS[select.selectedIndex] ?? current));
  });
  const label = Object.assign(document.createElement("label"), { className: `${OURS} sunder-turn-order` });
  label.append(localize("Turn.label"), select);
  return label;
}

function control(label: string, icon: string, act: () => unknown): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button", ariaLabel: label });
  button.className = `${OURS} inline-control combatant-control icon fa-solid fa-${icon}`;
  button.dataset.tooltipText = label;
  // Foundry answers a click on a row by selecting its token, and a double click by opening its sheet.
  button.addEventListener("dblclick", (event) => event.stopPropagation());
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    if (event.detail < 2) void report(act());
  });
  return button;
}

function electiveControls(
  combat: Combat.Implementation,
  combatant: Combatant.Implementation,
  turn: number,
): HTMLElement[] {
  const { choices, newRound } = whoMayFollow(combat);
  const name = combatant.name ?? "";
  const controls = [];
  if (hasActed(combat, combatant) && turn !== combat.turn) {
    const label = localize(game.user.isGM ? "Turn.unmark" : "Turn.acted", { name });
    controls.push(
      Object.assign(
        control(label, "check", async () => checkSaved(await combatant.setFlag(SYSTEM_ID, "acted", 0))),
        { disabled: !game.user.isGM },
      ),
    );
  }
  if (mayPassTurn(combat) && choices.some((choice) => choice.turn === turn)) {
    const label = localize(newRound ? "Turn.opensRound" : "Turn.goesNext", { name });
    controls.push(control(label, "hand-point-right", () => giveTurn(combat, combatant.id ?? "")));
  }
  return controls;
}

/** A player has the turn, and all who could follow are hidden from them. */
function hasNobodyToPick(combat: Combat.Implementation): boolean {
  if (game.user.isGM || !mayPassTurn(combat)) return false;
  const { choices } = whoMayFollow(combat);
  return choices.length > 0 && choices.every(({ turn }) => combat.turns[turn]?.hidden);
}

/** Foundry may redraw only part of the tracker, so whatever was added before goes first. */
function decorate(tracker: HTMLElement, combat: Combat.Implementation | null | undefined): void {
  const picker = tracker.querySelector(".sunder-turn-order select");
  const hadFocus = picker !== null && picker.matches(":focus");
  for (const old of tracker.querySelectorAll(`.${OURS}`)) old.remove();
  if (!combat) return;
  tracker.querySelector(".combat-tracker-header")?.append(orderPicker());
  if (hadFocus) tracker.querySelector<HTMLElement>(".sunder-turn-order select")?.focus();
  if (!isElective() || !combat.started) return;
  for (const [turn, combatant] of combat.turns.entries()) {
    const row = tracker.querySelector(`[data-combatant-id="${combatant.id}"] .combatant-controls`);
    row?.prepend(...electiveControls(combat, combatant, turn));
  }
  if (!hasNobodyToPick(combat)) return;
  const hint = Object.assign(document.createElement("p"), { className: `${OURS} sunder-turn-hint`, role: "status" });
  hint.textContent = localize("Turn.nobodyInSight");
  tracker.querySelector(".combat-tracker-header")?.append(hint);
}

/** Foundry's own turn events need a GM and a move down the list, and elective order may have neither. */
async function combatChanged(
  combat: Combat.Implementation,
  changes: Combat.UpdateData,
  options: Combat.Database.UpdateOptions,
): Promise<Done> {
  const moved = "turn" in changes || "round" in changes;
  const rewound = "direction" in options && options.direction === -1;
  const silent = "turnEvents" in options && options.turnEvents === false;
  return moved && !rewound && !silent ? startTurn(combat) : undefined;
}

async function orderChanged(): Promise<void> {
  if (isWriter()) await reorderCombats();
  await ui.combat?.render();
}

export function registerCombat(): void {
  CONFIG.Combat.documentClass = SunderCombat;
  registerDefeat();
  Hooks.on("preCreateCombatant", (combatant) => {
    if (!combatant.getFlag(SYSTEM_ID, "ties")) combatant.updateSource(placeOf(combatant));
  });
  Hooks.on("renderCombatTracker", (tracker, element) => decorate(element, tracker.viewed));
  Hooks.on("updateCombat", (combat, changes, options) => void report(combatChanged(combat, changes, options)));
  // Removing whoever is acting starts the next one's turn, and Foundry may not update the combat for that.
  Hooks.on("preDeleteCombatant", (combatant, options) => {
    if (combatant === combatant.parent?.combatant) Object.assign(options, { wasActing: true });
  });
  Hooks.on("deleteCombatant", ({ parent }, options) => {
    if (parent && "wasActing" in options) void report(startTurn(parent));
  });
  Hooks.on("updateActor", (_actor, changes) => {
    if (isElective() && foundry.utils.hasProperty(changes, "system.conceded")) void ui.combat?.render();
  });
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting.Implementation) => {
      if (key === `${SYSTEM_ID}.turnOrder` && game.combats.size > 0) void report(orderChanged());
    });
  }
}
