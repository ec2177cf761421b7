/** The half of a write that runs on every client, once the server has stored it. */
import { documentClass } from "../config.ts";
import { toChanges } from "../data/patch.ts";
import { textOf, type Data } from "../data/plain.ts";
import { collectionOf } from "../game.ts";
import { Hooks, reporting } from "../hooks.ts";
import { embeddedField, type Written } from "../protocol.ts";
import { resolveUuid } from "../uuid.ts";
import type { Document } from "./document.ts";

type Change = [document: Document, data: Data];

const DESCENDANT_HANDLERS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

export function applyWritten(written: Written): Document[] {
  const { action, documentName, userId } = written;
  const parent = written.parent ? resolveUuid(written.parent) : null;
  if (written.parent && !parent) return [];
  const changes = written.delta ? storeDelta(written, written.delta, parent) : store(written, parent);
  const documents = changes.map(([document]) => document);
  const options = { ...written.options, action, parent, pack: written.pack };
  const render = written.options.render !== false;
  const ancestors = documentName === "Actor" ? [] : lineOf(parent);

  for (const document of [...documents, ...ancestors]) document.afterWrite(render);
  for (const change of changes) announce(written, change, options);
  if (parent && ancestors.length > 0) {
    const field = embeddedField(parent.documentName, documentName);
    const data = changes.map(([document, entry]) => (action === "delete" ? document.id : toChanges(entry)));
    for (const ancestor of ancestors) {
      const handler = DESCENDANT_HANDLERS[action];
      reporting(handler, () => ancestor[handler](parent, field, documents, data, options, userId));
      if (render) ancestor.render(false, { renderContext: `${action}${field}`, renderData: data });
    }
  }
  return documents;
}

/** A document and those above it, stopping at an actor: a token does not prepare or show what its actor holds. */
function lineOf(document: Document | null): Document[] {
  if (!document) return [];
  return document.documentName === "Actor" ? [document] : [document, ...lineOf(document.parent)];
}

function store({ action, documentName, data, pack }: Written, parent: Document | null): Change[] {
  const collection = collectionOf(documentName, parent, pack);
  const Class = documentClass(documentName);
  const changes = data.flatMap((entry): Change[] => {
    const id = textOf(entry._id);
    if (action === "create") collection.set(id, new Class(entry, { parent, pack, unprepared: true }));
    const document = collection.get(id);
    if (action === "update") document?.patchSource(entry);
    if (action === "delete") collection.delete(id);
    return document ? [[document, entry]] : [];
  });
  const root = documentName === "Token" ? undefined : lineOf(parent).at(-1);
  if (root) root.reset();
  else if (action === "create") for (const [document] of changes) document.prepare();
  else if (action === "update") for (const [document] of changes) document.reset();
  return changes;
}

/** The token takes its new delta and rebuilds its actor. The hooks are those of the actor or item, not the token. */
function storeDelta(written: Written, delta: { token: string; source: Data }, parent: Document | null): Change[] {
  const find = (): Change[] =>
    written.data.flatMap((entry): Change[] => {
      const document = parent?.child(written.documentName, textOf(entry._id));
      return document ? [[document, entry]] : [];
    });
  const before = find();
  const token = resolveUuid(delta.token);
  token?.patchSource({ "==delta": delta.source });
  token?.reset();
  return written.action === "create" ? find() : before;
}

function announce({ action, documentName, userId }: Written, [document, entry]: Change, options: Data): void {
  const hook = `${action}${documentName}`;
  if (action === "create") {
    reporting(hook, () => document._onCreate(entry, options, userId));
    Hooks.callAll(hook, document, options, userId);
  } else if (action === "update") {
    const changes = toChanges(entry);
    reporting(hook, () => document._onUpdate(changes, options, userId));
    if (options.render !== false) document.render(false, { renderContext: hook, renderData: changes });
    Hooks.callAll(hook, document, changes, options, userId);
  } else {
    closeApps(document);
    reporting(hook, () => document._onDelete(options, userId));
    Hooks.callAll(hook, document, options, userId);
  }
}

export function closeApps(document: Document): void {
  for (const app of Object.values(document.apps)) app.close({ submit: false });
  document.embeddedDocuments.forEach(closeApps);
}
