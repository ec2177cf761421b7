import Handlebars from "handlebars";
import { game } from "../../client/host.ts";
import { templateFunctions } from "./template-functions.ts";

Handlebars.registerHelper(templateFunctions);

const loaded = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  if (path === "templates/generic/tab-navigation.hbs") return Handlebars.compile(TAB_NAVIGATION);
  if (path === "templates/generic/form-footer.hbs") return Handlebars.compile(FORM_FOOTER);
  const folder = `systems/${game.system.id}/`;
  if (!path.startsWith(folder)) throw new Error(`The template path "${path}" must start with "${folder}".`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const pending = loaded.get(path) ?? compile(path);
  loaded.set(path, pending);
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

const TAB_NAVIGATION = `<nav class="sheet-tabs tabs">{{#each tabs}}
  <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span>
  </a>{{/each}}</nav>`;

const FORM_FOOTER = `<footer class="form-footer">{{#each buttons}}
  <button type="{{type}}" class="{{cssClass}}" {{#if name}}name="{{name}}"{{/if}}
    {{#if action}}data-action="{{action}}"{{/if}} {{disabled this.disabled}}>
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span>
  </button>{{/each}}</footer>`;
