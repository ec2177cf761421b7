import { Marked } from "marked";
import { BLOCKS, parsed } from "../markup";
import { aspectKindNamed, headingNamed, vocabulary } from "../names";
import { BOLD, shielded, type Line } from "./lines";

const none = (): undefined => undefined;

/** Plain text has indents, rules and brackets too, which mean no code, no heading and no link. */
const markdown = new Marked({ tokenizer: { code: none, lheading: none, def: none, url: none, del: none } });

/** What typesetting leaves in text that is copied from a PDF, and a terminal's colours. */
function withoutTypesetting(text: string): string {
  return text
    .replace(/\r\n?|[\f\v\u2028\u2029]/g, "\n")
    .replace(/\u00ad\n?|[\u200b\ufeff]|\p{Cc}(?<!\s)\[[\d;]*m|(?!\s)\p{Cc}/gu, "")
    .replace(/[\ufb00-\ufb06\uff0b\uff0d\uff10-\uff1a]/g, (sign) => sign.normalize("NFKC"));
}

/** What wikis and vaults add to Markdown: front matter, whose title is the name, links, styles and other headings. */
function withoutWiki(text: string): string {
  return text
    .replace(/^---\n((?:[a-z_-]+:.*\n|[ -] .*\n)+)---$/m, (all, matter: string, at: number) =>
      at > 0 ? all : `# ${/^(?:title|name): *"?([^"\n]*)/m.exec(matter)?.[1] ?? ""}`,
    )
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]|\{: ?[.#][\w-]+ ?\}/g, "$1")
    .replace(
      /^(={1,6}) ?([^=\n]+)=+$/gm,
      (_all, signs: string, title: string) => `${"#".repeat(signs.length)} ${title}`,
    );
}

const BLANK = { text: "", heading: 0, bullet: false, gap: false };

/** The text of a page, line by line. A table's row is one line, with tabs between its cells. */
function linesUnder(root: Element, closed: ReadonlySet<string>): Line[] {
  const lines: Line[] = [];
  let [open, isBold] = [{ ...BLANK, gap: true }, true];
  const end = (next: Partial<Line> = {}): void => {
    if (open.text.trim()) {
      lines.push({ ...open, heading: open.heading || (isBold ? BOLD : 0) });
      open = { ...BLANK };
    }
    [open, isBold] = [{ ...open, ...next, text: "" }, true];
  };
  const write = (text: string, inBold: boolean): void => {
    for (const [place, piece] of text.split("\n").entries()) {
      if (place > 0) end();
      open.text += piece;
      isBold &&= inBold || /^[\s:.]*$/.test(piece);
    }
  };
  const visit = (element: Element, inBold: boolean): void => {
    const tag = element.localName;
    if (["style", "script", "title"].includes(tag)) return;
    if (tag === "input") return write(element.hasAttribute("checked") ? "[x]" : "[ ]", false);
    if (tag === "tr") {
      const cells = [...element.children].map((cell) => linesUnder(cell, closed).map(({ text }) => text.trim()));
      end();
      write(cells.map((cell) => cell.join(", ")).join("\t"), false);
      return end();
    }
    // Words between angle brackets, which are no tag and never close, are the writer's own.
    if (element.constructor.name === "HTMLUnknownElement" && !closed.has(tag))
      write(`<${[tag, ...element.getAttributeNames()].join(" ")}>`, inBold);
    const isBlock = [...BLOCKS, "br", "hr", "dt", "dd"].includes(tag);
    const level = Number(/^h(\d)$/.exec(tag)?.[1] ?? 0);
    if (isBlock) end();
    if (level || (["p", "hr"].includes(tag) && (lines.at(-1)?.heading || BOLD) === BOLD)) open.gap = true;
    if (level) open.heading = level;
    if (tag === "li") Object.assign(open, { bullet: true, heading: element.querySelector("li") ? BOLD : 0 });
    const children = [...element.children];
    const boldWithin = inBold || ["b", "strong"].includes(tag);
    for (const node of element.childNodes) {
      if (node.nodeType === node.TEXT_NODE) write(node.textContent ?? "", boldWithin);
      const child = node.nodeType === node.ELEMENT_NODE ? children.shift() : undefined;
      if (child) visit(child, boldWithin);
    }
    if (isBlock) end(level || tag === "li" ? { heading: 0, bullet: false } : {});
  };
  visit(root, false);
  end();
  return lines;
}

const columnWord = vocabulary({
  column: "name type kind level rank rating ladder value bonus no typ stufe tipo nivel niveau",
});

function isColumnName(cell: string): boolean {
  return (
    cell === "" || cell === "#" || Boolean(columnWord(cell) ?? headingNamed(cell) ?? aspectKindNamed(cell) === "other")
  );
}

/** A row reads as a label and its values. `head` is its table's first row, if that names the columns. */
function rowText(cells: readonly string[], head: readonly string[]): string {
  const aspect = cells[head.findIndex((name) => aspectKindNamed(name) === "other" || headingNamed(name) === "aspects")];
  if (aspect) return `${cells.find((cell) => aspectKindNamed(cell)) ?? "Aspect"}: ${aspect}`;
  if (head.length > 0 && !head.every(isColumnName)) return cells.map((cell, at) => `${head[at]} ${cell}`).join(", ");
  const [label = "", ...values] = cells.filter(Boolean);
  const isPairs = values.filter((value) => /^[+-]\d+$/.test(value)).length > 1;
  return `${label}${isPairs || values.length === 0 || /[:.]$/.test(label) ? "" : ":"} ${values.join(isPairs ? " " : ", ")}`;
}

function cellsOf(line: Line | undefined): string[] {
  const text = line?.text.trim() ?? "";
  const cells = /^\||\|$/.test(text) ? text.replace(/^\||\|$/g, "").split("|") : text.split("\t");
  return cells.map((cell) => cell.trim());
}

function withoutTables(lines: readonly Line[]): Line[] {
  let head: string[] = [];
  return lines.flatMap((line, place) => {
    const [cells, below] = [cellsOf(line), cellsOf(lines[place + 1])];
    const namesSkills =
      !/\d/.test(line.text) && below.length === cells.length && below.every((cell) => /\d\)?$/.test(cell));
    const isHead = cells.length > 1 && (cells.every(isColumnName) || namesSkills);
    if (isHead || cells.length === 1) head = isHead ? cells : [];
    return isHead ? [] : { ...line, text: rowText(cells, head) };
  });
}

/** Labels that start a line, but may have lost their line breaks on the way. */
const RUN_IN_LABEL =
  /(?<!Other|Physical|Mental) (?=(?:High [Cc]oncept|Trouble|(?:Other )?Aspects|Skills|Approaches|Stunts|(?:Physical |Mental )?Stress|Consequences|Refresh|Gear):)/;

/** Only a line that holds the aspects is taken for several, since a stunt may well be called "Mad Skills:". */
function withLineBreaks(text: string): string[] {
  if (/^(Aspects|Skills) - /.test(text)) return text.split(" - ");
  const pieces = text.split(RUN_IN_LABEL);
  const hasAspects = pieces.slice(0, -1).some((piece) => /^(High [Cc]oncept|Aspects):/.test(piece));
  return hasAspects ? pieces.map((piece) => piece.replace(/ ?[|;.]$/, "")) : [text];
}

/** A bullet that is only text, or the mark of a call-out. */
const MARKER = /^\s*(?:\[!\w+\][-+]?|([-*+–]\s|[•·▪◦‣]))\s*/;

/** Markdown, HTML and plain text as the same lines. */
export function linesOf(text: string): Line[] {
  const html = markdown.parse(shielded(withoutWiki(withoutTypesetting(text))), { async: false });
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[\w:]+/g));
  const lines = linesUnder(parsed(html), closed).map((line) => {
    const [marker = "", bullet] = MARKER.exec(line.text) ?? [];
    const bare = line.text.slice(marker.length).replace(/\*{2,}|(?<=^|\t)\*(?=\p{L})|'{2,3}/gu, "");
    return { ...line, bullet: line.bullet || Boolean(bullet), text: bare.replace(/(?<![\p{L}\d])[−–](?=\d)/gu, "-") };
  });
  return withoutTables(lines.filter((line) => !/^[-=_*:|\s]*$/.test(line.text))).flatMap((line) =>
    withLineBreaks(line.text.replace(/\s+/g, " ").trim()).map((text, at) => ({
      ...line,
      text,
      ...(at && { heading: 0 }),
    })),
  );
}
