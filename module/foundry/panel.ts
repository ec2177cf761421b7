import { drawn, type SelectOption } from "./dialogs";
import { ignoreStrayClicks, inputUnderWay, watchPresses } from "./interaction";
import { enqueue } from "./queue";
import { isUpkeep } from "./statuses";
import { isEqual } from "./versions";

/** With no label, its options stand in no group. */
export interface OptionGroup {
  label: string;
  options: SelectOption[];
}

/** What can change the actors, their gear or the rules. */
const WORLD_HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "updateToken",
  "deleteToken",
  "controlToken",
  "createSetting",
  "updateSetting",
] as const;

/** A window whose frame is drawn once. Only its parts are redrawn, so typing goes on and its status is read out. */
export abstract class Panel extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["fate-sunder", "sunder-panel"],
    window: { resizable: true },
  };

  #content: HTMLElement | null = null;
  readonly #offered = new WeakMap<HTMLElement, readonly OptionGroup[]>();
  readonly #unwatch: (() => void)[] = [];

  /** Called once, when the frame is in place. */
  protected abstract listen(content: HTMLElement): void;

  protected override _attachFrameListeners(): void {
    ignoreStrayClicks(this.element);
    watchPresses(this.element);
    super._attachFrameListeners();
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    if (this.#content === content) return;
    this.#content = content;
    content.innerHTML = html;
    this.listen(content);
  }

  protected override _onClose(): void {
    for (const unwatch of this.#unwatch.splice(0)) unwatch();
  }

  /** Tells of each actor, item, effect, token and setting that changes, until the window closes. */
  protected watchWorld(listener: (changed: object) => void): void {
    for (const hook of WORLD_HOOKS) {
      const id = Hooks.on(hook, (changed: object) => isUpkeep(changed) || listener(changed));
      this.#unwatch.push(() => Hooks.off(hook, id));
    }
  }

  protected part<Part extends HTMLElement>(selector: string): Part | null {
    return this.#content?.querySelector<Part>(selector) ?? null;
  }

  /** What the field of this name holds. */
  protected entered(name: string): string {
    return this.part<HTMLInputElement | HTMLSelectElement>(`[name=${name}]`)?.value ?? "";
  }

  /** Redraws a part. The control with the same `data-key` keeps the focus. */
  protected async fill(selector: string, name: string, context: object): Promise<void> {
    const html = await drawn(name, context);
    await inputUnderWay(this.element);
    const part = this.part(selector);
    if (!part) return;
    const key = part.querySelector<HTMLElement>(":focus")?.dataset.key;
    part.innerHTML = html;
    const twin = [...part.querySelectorAll<HTMLElement>("[data-key]")].find(({ dataset }) => dataset.key === key);
    if (key) (twin ?? part).focus({ preventScroll: true });
  }

  /** Gives a select its options. The same ones are left in place, since it may be open under the user's hand. */
  protected offer(name: string, groups: readonly OptionGroup[], chosen = this.entered(name)): void {
    const select = this.part<HTMLSelectElement>(`[name=${name}]`);
    if (!select) return;
    if (!isEqual(this.#offered.get(select), groups)) select.replaceChildren(...groups.flatMap(elementsOf));
    this.#offered.set(select, groups);
    const values = groups.flatMap(({ options }) => options.map(({ value }) => value));
    const value = values.includes(chosen) ? chosen : (values[0] ?? "");
    if (select.value !== value) select.value = value;
  }

  protected showStatus(text: string, share?: number): void {
    const [status, bar] = [this.part("[role=status]"), this.part("progress")];
    if (status && status.textContent !== text) status.textContent = text;
    if (bar) Object.assign(bar, { hidden: share === undefined, value: share ?? 0 });
  }
}

function elementsOf({ label, options }: OptionGroup): HTMLElement[] {
  const elements = options.map(({ value, label: textContent }) =>
    Object.assign(document.createElement("option"), { value, textContent }),
  );
  if (!label || elements.length === 0) return elements;
  const group = document.createElement("optgroup");
  group.setAttribute("label", label);
  group.append(...elements);
  return [group];
}

/** The key of a setting that `watchWorld` tells of, or null for anything else. */
export function settingKeyOf(changed: object): string | null {
  return "key" in changed && typeof changed.key === "string" ? changed.key : null;
}

/** Raises the window of this id, or else makes it. Two clicks make one. */
export function openOnce<Made extends Panel>(id: string, Kind: new () => Made): Promise<Made> {
  return enqueue(id, () => {
    const open: unknown = foundry.applications.instances.get(id);
    return (open instanceof Kind ? open : new Kind()).render({ force: true });
  });
}
