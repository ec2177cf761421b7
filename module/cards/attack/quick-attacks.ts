import { isFateActor } from "../../documents/actor";
import { attacksOf, leftText } from "../../documents/attacks";
import { localize, signed } from "../../foundry/words";
import { startAttack } from "./dialogs";

/** The tracker's rows are narrow. */
const MOST_IN_TRACKER = 3;

/** Small buttons for an actor's attacks, each with its bonus. */
function attackButtons(actor: unknown, name: string, most = Infinity): HTMLElement | null {
  if (!isFateActor(actor) || !actor.isOwner) return null;
  const bar = Object.assign(document.createElement("div"), { className: "fate-sunder sunder-attacks" });
  for (const { source, label, img, bonus, stowed, left } of attacksOf(actor).slice(0, most)) {
    const ariaLabel = localize("Attack.with", { name, attack: label });
    const button = Object.assign(document.createElement("button"), { type: "button", ariaLabel });
    button.dataset.tooltipText = button.ariaDescription = localize(stowed ? "Attack.drawn" : "Attack.bonus", {
      label,
      bonus: signed(bonus),
    });
    button.classList.toggle("stowed", stowed);
    button.append(
      Object.assign(document.createElement("img"), { src: img, alt: "" }),
      Object.assign(document.createElement("b"), { textContent: `${signed(bonus)} ${leftText(left)}`.trim() }),
    );
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      void startAttack(actor, source, event);
    });
    button.addEventListener("dblclick", (event) => event.stopPropagation());
    bar.append(button);
  }
  return bar;
}

/** Attacks from the token HUD and the combat tracker, with no sheet open. */
export function registerQuickAttacks(): void {
  Hooks.on("renderTokenHUD", ({ document: token }, element) => {
    element.querySelector(".sunder-attacks")?.remove();
    element.querySelector(".col.right")?.append(attackButtons(token.actor, token.name) ?? "");
  });
  Hooks.on("renderCombatTracker", (tracker, element) => {
    for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
      const combatant = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "");
      row.querySelector(".sunder-attacks")?.remove();
      row
        .querySelector(".combatant-controls")
        ?.append(attackButtons(combatant?.actor, combatant?.name ?? "", MOST_IN_TRACKER) ?? "");
    }
  });
}
