import { h, parseHTML } from "../dom.ts";

const ACTIVE_ELEMENTS = "script, style, link, meta, base, iframe, object, embed, template, noscript, svg, math";
const ADDRESS_ATTRIBUTES = new Set(["href", "src", "action", "formaction"]);
const SAFE_PROTOCOLS = new Set(["http:", "https:", "mailto:"]);

/** Strips scripts and keeps markup, so a name that was not escaped shows up as markup, as it would in Foundry. */
export function cleanHTML(html: string): string {
  const fragment = parseHTML(html);
  for (const element of fragment.querySelectorAll(ACTIVE_ELEMENTS)) element.remove();
  for (const element of fragment.querySelectorAll("*")) {
    for (const attribute of [...element.attributes]) if (isActive(attribute)) element.removeAttribute(attribute.name);
  }
  return h("div", {}, fragment).innerHTML;
}

function isActive({ name, value }: Attr): boolean {
  if (!ADDRESS_ATTRIBUTES.has(name)) return name.startsWith("on");
  if (name === "src" && value.startsWith("data:image/")) return false;
  return !SAFE_PROTOCOLS.has(URL.parse(value, location.href)?.protocol ?? "");
}
