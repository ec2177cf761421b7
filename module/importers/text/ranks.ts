import { rising } from "../../rules/fate/boxes";
import { rungOf } from "../../rules/fate/ladder";
import { sameName } from "../../rules/fate/setup";
import { LIMITS } from "../../rules/limits";
import { RANK, type Destination } from "../foreign";
import { byNameIn, vocabulary } from "../names";
import { isSkillName } from "../skills";
import type { Reading } from "./draft";
import { RATING } from "./gear";
import { entriesIn, isBrokenList, literal, saysNone, splitList, type Line } from "./lines";

const LADDER = rising(11).map((place) => place - 3);

/** The number that an adjective stands for, in English or here. It counts only where the block gives no number. */
const rankOfWord = byNameIn<number>(({ localize }) =>
  LADDER.flatMap((rank) => [rungOf(rank), localize(`Ladder.${rungOf(rank)}`)].map((word) => [word, rank] as const)),
);

/** The ladder of other languages. Beside a number, such a word is no part of a skill's name. */
const foreignRung = vocabulary({
  rung: `terrível ruim medíocre regular razoável bom ótimo excepcional fantástico épico lendário normal competente bueno
    grande enorme mäßig durchschnittlich ordentlich gut großartig hervorragend fantastisch moyen passable bon excellent`,
});

/** "Great (+4)", "Great / +4", "+4 Great:" or "Great:" */
function startsWithRung(text: string, world: Destination): boolean {
  const word = /^(?:(\p{L}+) ?[(/] ?[+-]?\d|[+-]\d+ (\p{L}+) ?:|(\p{L}+):)/u.exec(text)?.slice(1).find(Boolean);
  return word !== undefined && rankOfWord(word, world) !== undefined;
}

/** Whether a line gives ranks, even with no heading over it: a rung, or "+4 Fight" or "Fight: +4" for a known skill. */
export function givesRanks(text: string, world: Destination): boolean {
  const found = /^[+-]\d+:? (\p{L}+)(?:$| ?[,/]| and )|^(\p{L}+):? (?:\p{L}+ \(|\()?[+-]\d+\)?(?:$|[,; ])/u.exec(text);
  const name = found?.[1] ?? found?.[2];
  return startsWithRung(text, world) || (name !== undefined && isSkillName(name, world));
}

/** A number with a sign, in brackets, or alone at either end. */
const NUMBER = /\(([+-]?\d+)\)|(?<![\p{L}\d])([+-]\d+)|(?<=^|[: ])(\d+)$|^(\d+)(?=[: ])/u;

/** One entry of a list of skills. A rung that leads counts for the names after it too. */
interface Entry {
  rank: number | undefined;
  names: string;
  leads: boolean;
}

/** Under a rung that has a number, an adjective is part of a name, as in "Great Weapons". */
function entryOf(piece: string, isRanked: boolean, world: Destination): Entry {
  const withoutWord = (text: string, word: RegExp): string =>
    text.replace(word, (all, found: string) =>
      (rankOfWord(found, world) ?? foreignRung(found)) === undefined ? all : "",
    );
  const found = NUMBER.exec(piece);
  if (!found) {
    const [, first = "", rest = ""] = (isRanked ? /^(\p{L}+):(.*)/u : /^(\p{L}+)(?:[: ](.*)|$)/u).exec(piece) ?? [];
    const [, name = "", last = ""] = /^([^:]+): ?(\p{L}+)$/u.exec(piece) ?? [];
    const [leading, trailing] = [rankOfWord(first, world), rankOfWord(last, world)];
    if (leading !== undefined) return { rank: leading, names: rest, leads: true };
    return { rank: trailing, names: trailing === undefined ? piece : name, leads: false };
  }
  const rank = Number(found.slice(1).find(Boolean));
  const before = piece.slice(0, found.index).replace(/[ /]{1,3}$/, "");
  const after = piece.slice(found.index + found[0].length).trim();
  if (before.includes(":")) return { rank, names: before.slice(0, before.indexOf(":")), leads: false };
  if (!before)
    return { rank, names: withoutWord(after.replace(/^\p{L}* ?:/u, ""), /^(\p{L}+) (?!\p{Ll}.*\()/u), leads: true };
  const isAdjective = (rankOfWord(before, world) ?? foreignRung(before)) !== undefined;
  // In a sentence, words stand on both sides of the number.
  if (before.includes(" ") && /^\p{L}/u.test(after)) return { rank: undefined, names: piece, leads: false };
  // "Fight +3 (swords)" names its skill first.
  if (isAdjective || /^[:\p{L}\d]/u.test(after)) return { rank, names: after.replace(/^[:–—-]/, ""), leads: true };
  return { rank, names: `${withoutWord(before, / (\p{L}+)$/u)} ${after}`, leads: false };
}

const AND = / (?:and|&|und|et|y|e|и|\/) /;
const SIGNED = String.raw`(?:\([+-]?\d+\)|[+-]\d+)`;
const AFTER_NUMBER = new RegExp(`(?<= ${SIGNED}) (?:and )?(?=\\p{L})`, "u");
const BEFORE_NUMBER = / (?:and )?(?=[+-]\d+:? )/;
const BEFORE_RUNG = / (?:and )?(?=\p{L}+ \([+-]?\d+\))/u;
const ENDS_IN_NUMBER = new RegExp(`${SIGNED}$`);

/** A table or a PDF leaves out the commas, as in "Fight +3 Will +2" and "Good (+3) Fight Fair (+2) Will". */
function runTogether(piece: string): string[] {
  if (/^[+-]\d/.test(piece)) return piece.split(BEFORE_NUMBER);
  if (/^\p{L}+ \([+-]?\d+\)/u.test(piece) && !ENDS_IN_NUMBER.test(piece)) return piece.split(BEFORE_RUNG);
  return ENDS_IN_NUMBER.test(piece) ? piece.split(AFTER_NUMBER) : [piece];
}

function piecesOf(line: string, world: Destination): string[] {
  // "Fight (Great +4)" and "Fight (Great)" are both "Fight (+4)".
  const numbered = line.replace(/\((\p{L}+)(?:,? ([+-]\d+))?\)/gu, (all, word: string, number?: string) => {
    const rank = rankOfWord(word, world);
    return rank === undefined ? all : `(${number ?? rank})`;
  });
  // "+1 Look, a ghost! (Deceive)" is one skill.
  const [, first] = /^[+-]\d ([^(),+]*)[^()+]*\([^()]*\)$/.exec(numbered) ?? [];
  if (first && !isSkillName(first, world) && isSkillName(numbered, world)) return [numbered];
  return splitList(numbered.replace(/\.$/, ""), ",;•·").flatMap((piece) => runTogether(piece.replace(/^and /, "")));
}

function isBroken(entry: string, line: string, world: Destination): boolean {
  const lastWord = /\p{L}*$/u.exec(entry.slice(-20))?.[0] ?? "";
  if (lastWord === "and" || (rankOfWord(lastWord, world) !== undefined && /^[(+]/.test(line))) return true;
  return isBrokenList(entry, line) && !NUMBER.test(line.replace(/^\(.*|,.*/, ""));
}

function namesIn({ rank, names, leads }: Entry, world: Destination): string[] {
  // "Tooth and claw (Fight)" is one skill.
  const parts = names.split(names.trim().endsWith(")") ? new RegExp(`(?<=\\))${AND.source}`) : AND);
  const isListed = parts.length > 1 && world.setup.skills.some(({ name }) => sameName(name, names));
  const isOneName = isListed || (rank !== undefined && !leads && !parts.every((name) => isSkillName(name, world)));
  return (isOneName ? [names] : parts).filter((name) => name.trim() && !saysNone(name.trim()));
}

const MOST_WORDS = 6;

function isSentence(name: string): boolean {
  return /^ ?(to|on|when) |\. /.test(name) || name.replace(/\(.*/, "").trim().split(" ").length > MOST_WORDS;
}

/** The skills of a list, in any of its usual orders. Lines that give no rank go to the notes. */
export function addSkills(lines: readonly Line[], { draft: { skills, unread }, world, left }: Reading): void {
  let rung: number | undefined;
  let awaitsNames = false;
  for (const { text } of entriesIn(lines, (entry, line) => isBroken(entry, line, world))) {
    const pieces = piecesOf(text, world);
    const strays: string[] = [];
    const hasNumbers = /\d/.test(text);
    // A rung runs on into the next line only if it has no names yet, or that line starts with a known skill.
    if (!awaitsNames && !isSkillName(pieces[0] ?? "", world)) rung = undefined;
    for (const piece of pieces) {
      const entry: Entry | null =
        piece.length > LIMITS.text * 2 ? null : entryOf(piece, hasNumbers && rung !== undefined, world);
      const rank: number | undefined = entry?.rank ?? rung;
      const names = entry ? namesIn(entry, world) : [];
      if (!entry || rank === undefined || names.some(isSentence) || RATING.test(piece)) {
        rung = undefined;
        strays.push(piece);
        continue;
      }
      if (entry.rank !== undefined) rung = entry.leads ? rank : undefined;
      awaitsNames = entry.leads && !entry.names.trim();
      for (const name of names.map((given) => left.name(literal(given)))) {
        skills.push({ name, description: "", rank: left.number(rank, "rank", name, RANK) });
      }
    }
    const stray = strays.length === pieces.length ? text : strays.join(", ");
    if (strays.length > 0 && !saysNone(stray)) unread.push(stray);
  }
}
