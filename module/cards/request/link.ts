import { wholeNumberIn } from "../../foundry/dialogs";
import { isSecondClick } from "../../foundry/elements";
import { report } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { localize, rung, signed } from "../../foundry/words";
import { rungOf } from "../../rules/fate/ladder";

/** As in `[[/ask Notice 2 secret]]{Spot the ambush}`. */
const PATTERN = /\[\[\/ask ([^\]]{1,500})\]\](?:\{([^}]{1,500})\})?/gi;

export interface RequestLink {
  title: string;
  /** A name or a key. Empty for any skill. */
  skill: string;
  difficulty: number | null;
  secret: boolean;
}

/** A number, or a rung of the ladder in this user's language or in English. */
function difficultyIn(word: string): number | undefined {
  if (/^\(?[+−-]?\d/.test(word)) return wholeNumberIn(word.replace(/[()]/g, "")) ?? undefined;
  const ranks = Array.from({ length: 11 }, (_, index) => index - 2);
  return ranks.findLast((rank) => [rung(rank), rungOf(rank)].some((name) => name.toLowerCase() === word.toLowerCase()));
}

/** Its words may come in any order. */
function parseLink(terms: string, title: string): RequestLink {
  const words = terms.trim().split(/\s+/);
  const told = words.filter((word) => word.toLowerCase() !== "secret");
  const skill = told.filter((word) => difficultyIn(word) === undefined).join(" ");
  const difficulty = told.map(difficultyIn).findLast((value) => value !== undefined) ?? null;
  return { title, skill, difficulty, secret: told.length < words.length };
}

function rollText({ skill: named, difficulty, secret }: RequestLink): string {
  const skill = named || localize("Request.anySkill");
  if (difficulty === null || (secret && !game.user.isGM)) return skill;
  return localize(secret ? "Request.linkInSecret" : "Request.linkAgainst", { skill, difficulty: signed(difficulty) });
}

/** Only the GM's page holds a secret difficulty. It is no `<button>`, since a locked journal disables those. */
function linkElement([, terms = "", title = ""]: RegExpMatchArray): HTMLElement {
  const { isGM } = game.user;
  const roll = rollText(parseLink(terms, title));
  const element = document.createElement(isGM ? "a" : "span");
  element.className = "sunder-ask";
  element.textContent = title ? localize("Request.linkTitled", { title, roll }) : roll;
  if (!isGM) return element;
  Object.assign(element, { role: "button", tabIndex: 0 });
  Object.assign(element.dataset, { terms, title, tooltipText: localize("Request.linkHint") });
  return element;
}

/** Foundry can call this twice for one element, so the handler is set and not added. */
function listenToLink(wrapper: HTMLElement): void {
  const button = wrapper.querySelector<HTMLElement>("a.sunder-ask");
  if (!button) return;
  const link = parseLink(button.dataset.terms ?? "", button.dataset.title ?? "");
  const follow = (shift: boolean): void =>
    void report(import("./dialogs").then(({ followLink }) => followLink(link, shift)));
  button.onclick = (event) => isSecondClick(event) || follow(event.shiftKey);
  button.onkeydown = (event) => {
    if (![" ", "Enter"].includes(event.key) || event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
    follow(event.shiftKey);
  };
}

export function registerRequestLinks(): void {
  // `onRender` needs the id, which v13's types leave out.
  const config = { id: `${SYSTEM_ID}-ask`, pattern: PATTERN, enricher: linkElement, onRender: listenToLink };
  CONFIG.TextEditor.enrichers.push(config);
}
