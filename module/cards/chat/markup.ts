import { template } from "../../foundry/system";
import { localize } from "../../foundry/words";
import type { Message } from "../../play/cards";
import { EVERY_CARD } from "../../play/changes";
import { kindOf } from "../kinds";
import { noticeView, type View } from "../view";

const CARDS = ["attack", "brief", "check", "contest", "notice", "request"];
const PARTIALS = [
  "header",
  "roll",
  "invokes",
  "controls",
  "row",
  "plan",
  "branch",
  "verdict",
  "names",
  "notes",
  "lines",
  "roller",
  "difficulty",
  "exchange",
];

/** Kept, because Foundry renders a template only asynchronously, and an export cannot wait. */
const compiled = new Map<string, Handlebars.TemplateDelegate>();

let loading: Promise<unknown> | undefined;

/** Loads the templates once, or again after a failure. */
export function loadCardTemplates(): Promise<unknown> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  return (loading ??= Promise.all([
    loadTemplates(Object.fromEntries(PARTIALS.map((name) => [`sunder-${name}`, template(`chat/${name}`)]))),
    ...CARDS.map(async (name) => compiled.set(name, await getTemplate(template(`chat/${name}`)))),
  ]).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

/** Null for a message that is no card. One bad message must not stop the log from rendering. */
export function safeView(message: Message): View | null {
  try {
    const id = message.id ?? "";
    const view = kindOf(id)?.view(id);
    return view ? { ...view, watches: [id, EVERY_CARD, ...view.watches] } : null;
  } catch (error) {
    console.warn(error);
    return noticeView(localize("Card.unreadable"));
  }
}

/** Needs `loadCardTemplates` to have finished. */
export function markupOf(view: View): string {
  const [name, context] = view.folded
    ? ["brief", { ...view.context, brief: view.brief }]
    : [view.template, view.context];
  const render = compiled.get(name);
  if (!render) throw new Error(`The card template "${name}" is not loaded.`);
  return render(context, { allowProtoPropertiesByDefault: true });
}
