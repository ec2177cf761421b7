import { isData, type Data } from "../../client/host.ts";
import { h, parseHTML } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    readonly #declared: Record<string, Part>;
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    constructor(...parameters: ConstructorParameters<typeof ApplicationV2>) {
      super(...parameters);
      this.#declared = new.target.PARTS;
    }

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone(this.#declared);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #descriptor(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#descriptor(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptor(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const holder = h("div", {}, parseHTML(html));
        const element = part.root ? holder : holder.firstElementChild;
        if (!(element instanceof HTMLElement) || (!part.root && holder.childElementCount > 1)) {
          throw new Error(`The part "${id}" of ${this.constructor.name} must render a single element.`);
        }
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    /** Parts that this render leaves out stay as they are, even if they are no longer configured. */
    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(isData(result) ? result : {})) {
        if (!(fresh instanceof HTMLElement)) continue;
        const { root } = this.#descriptor(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const element = root ? content : fresh;
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Only a control with an id or a name gets its focus back. */
    _preSyncPartState(id: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${focused.id}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${name}"]`;
      state.scrollPositions = [];
      for (const selector of this.#descriptor(id).scrollable ?? []) {
        const scroller = selector ? prior.querySelector(selector) : prior;
        if (scroller) state.scrollPositions.push([selector, scroller.scrollTop, scroller.scrollLeft]);
      }
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) {
        (selector ? fresh.querySelector(selector) : fresh)?.scrollTo({ top, left });
      }
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
