import { isData, strict, type Data } from "../../client/host.ts";
import { notifications } from "../chrome/notifications.ts";
import { closest } from "../dom.ts";
import { label } from "../text/label.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, headerControl, makeMovable, place, type Frame } from "./frame.ts";
import { defaultOptions, inheritanceChain, mergeOptions } from "./options.ts";
import type { Configuration, FormOptions, HeaderControl, Options, Position, RenderOptions } from "./options.ts";
import { describeTabs, showTab, type Tab, type TabsConfiguration } from "./tabs.ts";

let lastId = 0;
let topLayer = 100;

/** The half of ApplicationV2 that is a window: options, frame, position, tabs, actions and form. */
export abstract class ApplicationWindow extends EventTarget {
  static DEFAULT_OPTIONS: Options = defaultOptions();
  static TABS: Record<string, TabsConfiguration> = {};

  readonly options: Readonly<Configuration>;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #tabs: Record<string, TabsConfiguration>;
  #frame: Frame | undefined;

  constructor(options: Options = {}) {
    super();
    this.#tabs = new.target.TABS;
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  abstract get element(): HTMLElement | null;
  abstract close(options?: Data): Promise<this>;

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return label(this.options.window.title ?? "");
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get hasFrame(): boolean {
    return this.options.window.frame === true;
  }

  get form(): HTMLFormElement | null {
    return this.element instanceof HTMLFormElement ? this.element : null;
  }

  _initializeApplicationOptions(options: Options): Configuration {
    const merged = defaultOptions();
    for (const ancestor of inheritanceChain(this.constructor).reverse()) {
      const defaults: unknown = Reflect.getOwnPropertyDescriptor(ancestor, "DEFAULT_OPTIONS")?.value;
      if (isData(defaults)) mergeOptions(merged, defaults);
    }
    mergeOptions(merged, options);
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return this.#tabs[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(config, group, (this.tabGroups[group] ??= config.initial ?? null));
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.#tabs);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
    const [firstGroup = ""] = Object.keys(this.#tabs);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [firstGroup]: options.tab } : options.tab);
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("A tab link needs both data-tab and data-group.");
    if (!this.element || (this.tabGroups[group] === tab && !force)) return;
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...(this.options.window.controls ?? [])];
  }

  protected isControlVisible({ visible = true }: HeaderControl): boolean {
    return typeof visible === "function" ? visible.call(this) : visible;
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    if (this.hasFrame) this.#frame = buildFrame(element, this.options);
    return Promise.resolve(element);
  }

  _updateFrame({ window: wanted, isFirstRender }: RenderOptions): void {
    if (!this.#frame) return;
    if (wanted?.title !== undefined) this.#frame.title.textContent = wanted.title;
    if (!isFirstRender) return;
    const controls = this._getHeaderControls().filter((control) => this.isControlVisible(control));
    this.#frame.controlsDropdown.replaceChildren(...controls.map(headerControl));
    this.#frame.controls.classList.toggle("hidden", controls.length === 0);
  }

  setPosition(position: Position = {}): Position {
    if (this.element && this.options.window.positioned)
      this.position = place(this.element, { ...this.position, ...position });
    return this.position;
  }

  bringToFront(): void {
    if (this.element && this.hasFrame) this.element.style.zIndex = String(++topLayer);
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    if (!element) return;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"] as const) element.addEventListener(type, (event) => this.#onClick(event));
    if (this.#frame) makeMovable(element, this.#frame, (position) => this.setPosition(position));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    const dropdown = this.#frame?.controlsDropdown.classList;
    dropdown?.toggle("expanded", name === "toggleControls" && !dropdown.contains("expanded"));
    if (!target || !name || name === "toggleControls") return;
    const action = this.options.actions[name];
    if (name === "close") void this.close();
    else if (name === "tab") this._onClickTab(event);
    else if (!action) this._onClickAction(event, target);
    else {
      const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
      if (buttons.includes(event.button)) handler.call(this, event, target);
    }
  }

  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    if (event.button === 0) this.changeTab(tab, group);
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(form instanceof HTMLFormElement)) return;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error instanceof Error ? error : String(error), { console: true });
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return await handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }
}

strict("ApplicationV2", ApplicationWindow.prototype);
