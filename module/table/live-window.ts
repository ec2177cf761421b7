import { drawn } from "../foundry/dialogs";
import { clickActions } from "../foundry/elements";
import { ignoreStrayClicks, inputUnderWay, watchComposition, watchPresses } from "../foundry/interaction";
import { isUpkeep } from "../foundry/statuses";
import { onChange } from "../play/changes";

const CONTROLS = "button, input, select";

function identityOf(control: Element): string {
  const row = control.closest("[data-row]")?.getAttribute("data-row");
  return JSON.stringify([row, ...["name", "data-action", "data-value"].map((name) => control.getAttribute(name))]);
}

/** Replaces what a window shows, and keeps the focus, the scroll and whatever is being typed. */
function redraw(content: HTMLElement, html: string): void {
  const focused = content.querySelector(":focus");
  const typed = [...content.querySelectorAll<HTMLInputElement | HTMLSelectElement>("input, select")];
  const { scrollTop } = content;
  content.innerHTML = html;
  // It takes the focus from a control that is gone, so that the next key presses no other.
  content.tabIndex = -1;
  const controls = [...content.querySelectorAll<HTMLElement>(CONTROLS)];
  const twinOf = (old: Element): HTMLElement | undefined =>
    controls.find((each) => identityOf(each) === identityOf(old));
  const successor = focused && (typed.find((field) => field === focused) ?? twinOf(focused) ?? content);
  for (const field of typed) twinOf(field)?.replaceWith(field);
  successor?.focus({ preventScroll: true });
  content.scrollTop = scrollTop;
}

export interface Press {
  /** The `data-` attributes of the control and of its row. */
  data: DOMStringMap;
  target: HTMLElement;
  /** What a toggle button is asking to become. */
  on: boolean;
}

export interface WindowConfig<Action extends string, View> {
  name: "table" | "camp";
  width: number;
  view: () => View | Promise<View>;
  actions: Record<Action, (press: Press) => unknown>;
}

/** What else changes what a window shows, beside the cards, the actors and the table. */
const HOOKS = [
  "canvasReady",
  "updateToken",
  "createRegion",
  "updateRegion",
  "deleteRegion",
  "createDrawing",
  "deleteDrawing",
  "createSetting",
  "updateSetting",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

/** Sight is worked out on every frame of a move, so a window waits for it to rest. */
const SIGHT_RESTS_MS = 250;

/** A window that follows the world while it is open. */
export class LiveWindow<Action extends string, View extends {}> extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: ["fate-sunder", "sunder-table"], window: { resizable: true } };

  readonly #config: WindowConfig<Action, View>;
  #shown = "";
  #stale = false;
  #stops: (() => void)[] = [];

  constructor(config: WindowConfig<Action, View>) {
    super({
      id: `sunder-${config.name}`,
      window: { title: `SUNDER.Table.tool.${config.name}` },
      position: { width: config.width },
      actions: clickActions(config.actions, (_window: unknown, action: (press: Press) => unknown, _event, target) => {
        const data = { ...target.closest<HTMLElement>("[data-row]")?.dataset, ...target.dataset };
        return action({ data, target, on: target.getAttribute("aria-pressed") !== "true" });
      }),
    });
    this.#config = config;
  }

  async open(): Promise<void> {
    await this.render({ force: true });
  }

  /** Changes that arrive before the next drawing begins share it. */
  #changed(): void {
    if (this.#stale) return;
    this.#stale = true;
    void this.render();
  }

  protected override async _renderHTML(): Promise<string> {
    this.#stale = false;
    const html = await drawn(`table/${this.#config.name}`, await this.#config.view());
    await inputUnderWay(this.element);
    return html;
  }

  protected override _attachFrameListeners(): void {
    ignoreStrayClicks(this.element, identityOf);
    watchComposition(this.element);
    watchPresses(this.element);
    super._attachFrameListeners();
  }

  // Most changes in the world change nothing here.
  protected override _replaceHTML(html: string, content: HTMLElement): void {
    if (html !== this.#shown) redraw(content, html);
    this.#shown = html;
  }

  protected override async _onFirstRender(): Promise<void> {
    const changed = (): void => this.#changed();
    const unhook = HOOKS.map((hook) => {
      const id = Hooks.on(hook, (document: unknown) => isUpkeep(document) || changed());
      return () => Hooks.off(hook, id);
    });
    let resting: ReturnType<typeof setTimeout> | undefined;
    const sight = Hooks.on("sightRefresh", () => {
      clearTimeout(resting);
      resting = setTimeout(changed, SIGHT_RESTS_MS);
    });
    this.#stops = [onChange(changed), ...unhook, () => Hooks.off("sightRefresh", sight), () => clearTimeout(resting)];
    this.element.addEventListener("submit", (event) => event.preventDefault());
    changed();
  }

  protected override _onClose(): void {
    for (const stop of this.#stops.splice(0)) stop();
    this.#shown = "";
    this.#stale = false;
  }
}
