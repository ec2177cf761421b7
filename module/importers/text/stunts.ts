import { ACTIONS, type Action } from "../../rules/fate/outcome";
import { LIMITS } from "../../rules/limits";
import type { Destination, ForeignBonus, ForeignStunt, StockItem, StuntPrice } from "../foreign";
import type { Leftovers, Words } from "../leftovers";
import { systemOf, textOf } from "../loose";
import { paragraph, plainText } from "../markup";
import { byNameIn } from "../names";
import { BOLD, entriesIn, type Line } from "./lines";

const LONGEST_NAME = 60;
const NAME_END = /(?<!\b(?:Mr|Mrs|Ms|Dr|St|vs))\.(?: |$)|:(?: |$)|(?<=[!?]) | [–—-]-? |—/;

/** "Name. Text" or "Name: Text". The name is empty where the text starts with a sentence. */
export function splitName(entry: string, longest = LONGEST_NAME): { name: string; text: string } {
  const end = NAME_END.exec(entry.slice(0, longest + 2));
  const name = end ? entry.slice(0, end.index) : entry;
  const isName = name.length <= longest && !/^(because|once per)\b|(^| )\+\d/i.test(name);
  return isName ? { name, text: end ? entry.slice(end.index + end[0].length) : "" } : { name: "", text: entry };
}

/** A stunt that has no name goes by its first words. */
export function nameAndText(entry: string): { name: string; text: string } {
  const { name, text } = splitName(entry);
  const start = text
    .split(" ", 6)
    .join(" ")
    .replace(/[,.:]$/, "");
  return { name: name || (start.length < text.length - 1 ? `${start}…` : start), text };
}

function isTitle(name: string): boolean {
  const long = name.split(" ").filter((word) => word.length > 3);
  return (
    name !== "" && !/^\p{Ll}/u.test(name) && long.filter((word) => /^\p{Ll}/u.test(word)).length * 2 < long.length + 1
  );
}

/** One entry for each stunt, however the lines were broken. */
export function stuntEntries(lines: readonly Line[]): Line[] {
  const isName = ({ heading, text }: Line): boolean => heading > 0 && !text.includes(": ");
  const named = lines.map((line) => (isName(line) ? { ...line, text: `${line.text.replace(/[.:]$/, "")}:` } : line));
  const entries = entriesIn(named, (entry, line) => {
    const { name, text } = splitName(line);
    if (entry.length <= LONGEST_NAME && !splitName(entry).text) return false;
    return !isTitle(name) || !(text || (/[.!?)]$/.test(entry.slice(-1)) && !line.endsWith(".")));
  });
  // A name that has a line to itself takes the text after it.
  return entries.reduce<Line[]>((joined, entry) => {
    const last = joined.at(-1);
    const alone = last && !entry.heading && (last.heading || !entry.bullet) ? splitName(last.text) : undefined;
    const { name, text } = splitName(entry.text);
    const isText = !isTitle(name) || (!text && entry.text.endsWith("."));
    if (last?.heading && last.heading < BOLD && !entry.heading) last.text += ` ${entry.text}`;
    else if (last && alone?.name && !alone.text && isText) last.text = `${alone.name}: ${entry.text}`;
    else joined.push(entry);
    return joined;
  }, []);
}

const ACTION_WORDS: Record<Action, string> = {
  overcome: "[Oo]vercom(?:e|ing)",
  advantage: "[Cc]reat(?:e|ing) (?:[Aa]n )?[Aa]dvantages?",
  attack: "[Aa]ttack(?:s|ing)?",
  defend: "[Dd]efen(?:d|ding|[cs]es?)",
};

/** "to attack", "when you defend or overcome", "Fight attacks" or "Quickly defend", but not "against attacks". */
const OWN_ACTIONS = new RegExp(
  `\\b(?:to|you|I|when|on|for|[A-Z][a-z]+|[a-z]+ly) (?:(?:${Object.values(ACTION_WORDS).join("|")})(?:, | or | and |\\b))+`,
);

/** English has its phrases. Another language is searched for its names for the actions. */
function actionsIn(text: string, localize: Words): Action[] {
  const phrase = OWN_ACTIONS.exec(text)?.[0] ?? "";
  if (phrase || localize("Language") === "en")
    return ACTIONS.filter((action) => new RegExp(ACTION_WORDS[action]).test(phrase));
  return ACTIONS.filter((action) => text.toLowerCase().includes(localize(`Action.${action}`).toLowerCase()));
}

/** Many skills are also plain words, so one in small letters counts only right after the bonus, or as an adverb. */
export function skillIn(text: string, names: readonly string[]): string | undefined {
  const lower = text.toLowerCase();
  const places = names.map((name) => {
    const wanted = name.toLowerCase();
    const adverb = lower.indexOf(`${wanted.replace(/y$/, "i")}ly`);
    const isName = (at: number): boolean =>
      !/\p{L}/u.test(text.charAt(at - 1) + text.charAt(at + name.length)) &&
      (text.charAt(at) !== lower.charAt(at) ||
        !/[a-z]/.test(text.charAt(at)) ||
        /^ (to|on) (your )?$/.test(text.slice(0, at)));
    let at = lower.indexOf(wanted);
    while (at >= 0 && !isName(at)) at = lower.indexOf(wanted, at + 1);
    return { name, at: at >= 0 ? at : adverb };
  });
  return places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at || b.name.length - a.name.length)[0]?.name;
}

/** The bonus of a plain "+2 to X" stunt. `names` are the skills that it could name. */
export function bonusIn(words: string, names: readonly string[], localize: Words): ForeignBonus[] {
  const text = words.slice(0, LIMITS.text);
  const found = /(?<![\p{L}\d(])\+(\d)(?: bonus)?(?![\d)]| (?:shift|stress|damage|harm|box))/u.exec(text);
  if (!found) return [];
  const before = text.slice(0, found.index).split(". ").at(-1) ?? "";
  const [after = ""] = text.slice(found.index + found[0].length).split(". ");
  const skill = skillIn(after, names) ?? skillIn(before, names);
  const actions = [after, before].map((part) => actionsIn(part, localize)).find(({ length }) => length > 0) ?? [];
  const condition = found.index === 0 ? / when (.+)/.exec(text)?.[1] : undefined;
  if (!skill && actions.length === 0) return [];
  return [{ skill: skill ?? "", actions, value: Number(found[1]), ...(condition && { condition }) }];
}

export function priceIn(words: string): StuntPrice {
  const [, times = "", period = ""] =
    /\b(once|twice|\d\d?)(?: times)? (?:per|a|each) (?:game )?(scene|session)/i.exec(words) ?? [];
  const max = Number(times) || ["once", "twice"].indexOf(times.toLowerCase()) + 1;
  const per = period.toLowerCase() === "scene" ? "scene" : "session";
  return {
    ...(max > 0 && { uses: { max, per } }),
    ...(/\b(spend|pay|costs?) (a|one|1) fate point/i.test(words) && { fatePoint: true }),
  };
}

const stuntNamed = byNameIn<StockItem>(({ stock }) =>
  stock.filter(({ type }) => type === "stunt").map((item) => [item.name, item]),
);

/** The stunt in the stock that has this name, unless the block words it differently. */
export function stockStuntFor(name: string, words: string, world: Destination): StockItem | undefined {
  const item = stuntNamed(name, world);
  return item && (!words || plainText(textOf(systemOf(item.data()).description)) === words) ? item : undefined;
}

export function stuntFrom(
  given: string,
  paragraphs: readonly string[],
  skills: readonly { name: string }[],
  world: Destination,
  left: Leftovers,
): ForeignStunt {
  const [name, words] = [left.name(given), paragraphs.join(" ").trim()];
  const names = [...skills.slice(0, 100), ...world.setup.skills].map((skill) => skill.name);
  const stock = stockStuntFor(name, words, world);
  const description = paragraphs.map((text) => paragraph(text)).join("");
  const stunt = { name, description, cost: 1, bonuses: bonusIn(words, names, world.localize), price: priceIn(words) };
  return stock ? { ...stunt, stock, img: stock.data().img } : stunt;
}
