import { drawn } from "../foundry/dialogs";
import { isElement } from "../foundry/elements";
import { openOnce, Panel } from "../foundry/panel";
import { enqueue } from "../foundry/queue";
import { report } from "../foundry/refusal";
import { localize } from "../foundry/words";
import type { Setup } from "../rules/fate/editions";
import { entriesFrom, readEntries, saveEntry, withChoices, type Entry } from "./batch";
import { importText } from "./file";
import type { Choices, Destination, StockItem } from "./foreign";
import { entryView } from "./preview";
import { loadStock, worldWith } from "./world";

const ID = "fate-sunder-importer";

class CharacterImporter extends Panel {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["sunder-import"],
    window: { title: "SUNDER.Import.title" },
    position: { width: 620, height: 700 },
    actions: {
      save(this: CharacterImporter): void {
        this.#work("save", () => this.#save());
      },
      propose(this: CharacterImporter, _event: PointerEvent, { dataset }: HTMLElement): void {
        this.#work("propose", () => this.#propose(Number(dataset.entry)));
      },
    },
  };

  /** Given from outside, since the set-up's editor loads the importer in turn. */
  onSetup: ((setup: Setup) => Promise<unknown>) | undefined;
  #entries: Entry[] = [];
  #stock: StockItem[] | undefined;
  readonly #waiting = new Set<string>();

  protected override _renderHTML(): Promise<string> {
    return drawn("import/window", {});
  }

  protected listen(content: HTMLElement): void {
    const [field, picker] = [content.querySelector("textarea"), content.querySelector("input")];
    field?.addEventListener("input", () => this.#work("paste", () => this.#paste(field.value)));
    picker?.addEventListener("change", () => {
      const files = [...(picker.files ?? [])];
      // Emptied, so that choosing the same files again counts as a change.
      picker.value = "";
      if (files.length > 0) this.#work(foundry.utils.randomID(), () => this.#read(files));
    });
    content.querySelector(".preview")?.addEventListener("change", ({ target }) => {
      if (!isElement(target)) return;
      const [{ entry, choice = "" }, value] = [target.dataset, String(Reflect.get(target, "value"))];
      this.#work(foundry.utils.randomID(), () => this.#choose(Number(entry), { [choice]: value }));
    });
  }

  protected override async _onFirstRender(): Promise<void> {
    this.part("textarea")?.focus();
  }

  /** Jobs run in turn. One that is waiting already stands for a second of its kind. */
  #work(kind: string, job: () => Promise<unknown>): void {
    if (this.#waiting.has(kind)) return;
    this.#waiting.add(kind);
    const run = (): Promise<unknown> => {
      this.#waiting.delete(kind);
      return job();
    };
    void report(enqueue(`${ID} jobs`, run));
  }

  async #world(): Promise<Destination> {
    return worldWith((this.#stock ??= await loadStock()));
  }

  #count(state: Entry["state"]): number {
    return this.#entries.filter((entry) => entry.state === state).length;
  }

  /** The GM's choices outlast an edit of the text, for a character who keeps its name. */
  async #paste(text: string): Promise<void> {
    const world = await this.#world();
    const earlier = this.#entries.flatMap((entry) => (entry.state === "ready" ? entry.imported : []));
    const entries = text.trim() ? entriesFrom(localize("Import.pasted"), importText(text, world)) : [];
    this.#entries = entries.map((entry) => {
      if (entry.state !== "ready") return entry;
      const { choices = {} } = earlier.find(({ actor }) => actor.name === entry.imported.actor.name) ?? {};
      return Object.keys(choices).length > 0 ? withChoices(entry, choices, world) : entry;
    });
    await this.#showPreview();
  }

  async #read(files: File[]): Promise<void> {
    const world = await this.#world();
    this.#entries = [];
    for (const [index, file] of files.entries()) {
      this.showStatus(localize("Import.reading", { number: index + 1, total: files.length }), index / files.length);
      this.#entries.push(...(await readEntries(file, world)));
    }
    await this.#showPreview();
  }

  async #choose(index: number, choice: Choices): Promise<void> {
    const entry = this.#entries[index];
    if (!entry) return;
    const chosen = withChoices(entry, choice, await this.#world());
    this.#entries[index] = chosen;
    await this.#showPreview();
    // The top of its entry, where a problem shows, may be scrolled out of sight.
    if (chosen.problem) this.showStatus(chosen.problem);
  }

  async #propose(index: number): Promise<unknown> {
    const entry = this.#entries[index];
    return entry?.state === "setup" && this.onSetup?.(entry.imported.again(worldWith([])).setup);
  }

  async #save(): Promise<void> {
    const ready = this.#entries.filter(({ state }) => state === "ready");
    if (ready.length === 0) return;
    for (const [index, entry] of ready.entries()) {
      // Closing the window stops the batch.
      if (!this.rendered) return;
      this.showStatus(localize("Import.saving", { number: index + 1, total: ready.length }), index / ready.length);
      const saved = await saveEntry(entry, await this.#world());
      this.#entries = this.#entries.map((each) => (each === entry ? saved : each));
    }
    await this.#showList();
    const total = this.#entries.length - this.#count("setup");
    this.showStatus(localize("Import.finished", { count: this.#count("imported"), total }));
    if (this.#count("ready") > 0) return;
    // Selected, so that the next block replaces it.
    const field = this.part<HTMLTextAreaElement>("textarea");
    field?.focus();
    field?.select();
  }

  async #showPreview(): Promise<void> {
    await this.#showList();
    const counts = { ready: this.#count("ready") + this.#count("setup"), refused: this.#count("refused") };
    this.showStatus(this.#entries.length > 0 ? localize("Import.previewed", counts) : "");
  }

  async #showList(): Promise<void> {
    await this.fill(".preview", "import/preview", { entries: this.#entries.map(entryView), isGM: game.user.isGM });
    this.part("[data-action=save]")?.toggleAttribute("disabled", this.#count("ready") === 0);
  }
}

export async function openImporter(onSetup: (setup: Setup) => Promise<unknown>): Promise<void> {
  (await openOnce(ID, CharacterImporter)).onSetup = onSetup;
}
