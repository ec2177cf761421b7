import { say } from "../../foundry/words";
import { drawn } from "./ask";

export interface Odds {
  caption: string;
  /** Each chance, from 0 to 1, by the name of what happens. */
  chances: [fate: string, chance: number][];
  warning?: string;
}

function percent(chance: number): string {
  return chance.toLocaleString(game.i18n.lang, {
    style: "percent",
    maximumFractionDigits: chance < 0.001 || chance > 0.999 ? 2 : 1,
  });
}

/** Fills a dialog's place for odds with one bar, and the figures as text. */
export async function showOdds(form: HTMLFormElement, odds: Odds | null): Promise<void> {
  const parts = odds?.chances
    .filter(([, chance]) => chance > 0)
    .map(([fate, chance]) => ({ fate, chance, label: say(`Odds.${fate}`), percent: percent(chance) }));
  const markup = odds ? await drawn("dialogs/odds", { ...odds, parts }) : "";
  const place = form.querySelector(".odds");
  if (place) place.innerHTML = markup;
}
