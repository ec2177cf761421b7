import { Hooks, type Data } from "../../client/host.ts";
import { notifications } from "../chrome/notifications.ts";
import { inheritanceChain, type RenderOptions } from "./options.ts";
import { ApplicationWindow } from "./window.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

export const instances = new Map<string, ApplicationV2>();

/** Renders and closes asked for and not yet finished, across all applications. */
export const underWay = new Set<Promise<unknown>>();

/** The life cycle of an application. Renders and closes run one at a time, in the order asked for. */
export class ApplicationV2 extends ApplicationWindow {
  static readonly RENDER_STATES = STATES;

  #state: number = STATES.NONE;
  #element: HTMLElement | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  get element(): HTMLElement | null {
    return this.#element;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(() => this.#close(options));
  }

  async #enqueue(step: () => Promise<void>): Promise<this> {
    const result = this.#queue.then(step);
    const finished: Promise<unknown> = result.catch(() => undefined).then(() => underWay.delete(finished));
    underWay.add(finished);
    this.#queue = finished;
    await result;
    return this;
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      notifications.warn(error instanceof Error ? error : String(error));
      return false;
    }
  }

  async #render(options: RenderOptions): Promise<void> {
    const isFirst = (options.isFirstRender = this.#state <= STATES.NONE);
    if ((isFirst && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirst) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    const element = (this.#element ??= await this._renderFrame(options));
    if (isFirst) this._attachFrameListeners();
    try {
      this._replaceHTML(await this._renderHTML(context, options), this.window.content ?? element, options);
    } catch (error) {
      this._tearDown({});
      this.#state = STATES.ERROR;
      throw error;
    }
    if (isFirst) {
      instances.set(this.id, this);
      this._insertElement(element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (isFirst || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (isFirst) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", element, context, options);
    await this._postRender(context, options);
  }

  async #close(options: Data): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    this.#state = STATES.CLOSING;
    this._tearDown(options);
    this.#state = STATES.CLOSED;
    this._onClose(options);
    this.#announce("close");
  }

  #announce(event: "render" | "close", ...details: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const ancestor of inheritanceChain(this.constructor)) {
      Hooks.callAll(`${event}${String(Reflect.get(ancestor, "name"))}`, this, ...details);
      if (ancestor === ApplicationV2) return;
    }
  }

  _insertElement(element: HTMLElement): void {
    const namesake = document.getElementById(element.id);
    if (namesake) namesake.replaceWith(element);
    else document.body.append(element);
  }

  _tearDown(_options: Data): void {
    this.#element?.remove();
    this.#element = null;
    instances.delete(this.id);
  }

  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML, or use a mixin that does.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  _canRender(_options: RenderOptions): false | void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
}
