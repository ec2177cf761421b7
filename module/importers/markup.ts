import { FilterXSS } from "xss";
import { textOf } from "./loose";

export const BLOCKS = "p h1 h2 h3 h4 h5 h6 ul ol li blockquote pre table thead tbody tr th td div section".split(" ");
const INLINE = "b strong i em u s sub sup code br hr".split(" ");
const DROPPED = "span font a img figure figcaption colgroup col".split(" ");
const SECRET = '<section class="secret">';

/** In characters, of an actor's names and prose together. */
export const MAX_TEXT = 1_000_000;

const MOST_TAGS = 5000;

/** Emphasis that never closes takes the parser quadratic time, so a flood of tags loses it. */
export function parsed(html: string): HTMLElement {
  const isFlood = html.split(/<[bi]>/, MOST_TAGS + 1).length > MOST_TAGS;
  const calm = isFlood ? html.replace(/<\/?(?:[bius]|em|strong|su[bp]|code)>/g, "") : html;
  return new DOMParser().parseFromString(`<body>${calm}`, "text/html").body;
}

export function paragraph(text: string, tag = "p"): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return text && `<${tag}>${escaped.replaceAll("\n", "<br>")}</${tag}>`;
}

/** `html` under a heading, or nothing if it is empty. */
export function headed(heading: string, html: string, tag = "h3"): string {
  return html && paragraph(heading, tag) + html;
}

/** Bare formatting stays, so nothing can run or load. A link or a picture leaves its address, and a secret stays one. */
const cleaner = new FilterXSS({
  whiteList: Object.fromEntries([...BLOCKS, ...INLINE].map((tag) => [tag, []])),
  stripIgnoreTagBody: ["style"],
  onTag(tag, html) {
    if (tag === "section" && /\bsecret\b/.test(html)) return SECRET;
    const address = /\s(?:href|src)="(?!data:)([^"<>]+)"/i.exec(html)?.[1];
    return DROPPED.includes(tag) ? (address ? `[${address}] ` : "") : undefined;
  },
});

export function richText(value: unknown): string {
  const source = textOf(value);
  const clean = source && cleaner.process(source);
  // Its actor will be refused, so it need not be parsed.
  if (clean === "" || clean.length > MAX_TEXT) return clean;
  const { innerHTML: html, textContent, firstChild } = parsed(clean);
  if (textContent.trim() === "") return "";
  return BLOCKS.includes(firstChild?.nodeName.toLowerCase() ?? "") ? html : `<p>${html.replaceAll("\n", "<br>")}</p>`;
}

export function hasSecret(html: string): boolean {
  return html.includes(SECRET);
}

/** The words of rich text, with a line for each paragraph. */
export function plainLines(html: string): string[] {
  const body = parsed(html.slice(0, MAX_TEXT));
  for (const block of body.querySelectorAll([...BLOCKS, "br"].join())) block.after("\u2029");
  return body.textContent.split("\u2029").flatMap((line) => line.replace(/\s+/g, " ").trim() || []);
}

export function plainText(html: string): string {
  return html && plainLines(html).join(" ");
}
