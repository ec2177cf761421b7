import { ERAS } from "../data/item/traits";
import { isFateActor, type FateActor } from "../documents/actor";
import { isGear, type Trait } from "../documents/item";
import { actorAt, isItem, openSheet } from "../documents/lookup";
import { drawn, marking, optionsOf } from "../foundry/dialogs";
import { clickActions, isElement } from "../foundry/elements";
import { openOnce, Panel, settingKeyOf } from "../foundry/panel";
import { enqueue } from "../foundry/queue";
import { refuse, report, type Done } from "../foundry/refusal";
import { currentRuleset, saveSetting } from "../foundry/settings";
import { SYSTEM_ID, template } from "../foundry/system";
import { isEqual } from "../foundry/versions";
import { localize } from "../foundry/words";
import { receiveItem } from "../gear/receive";
import { selectedTokens } from "../play/parties";
import type { Figure } from "../play/scene-actors";
import { LIMITS } from "../rules/limits";
import { addItem } from "../sheets/edits";
import { arm, tallied } from "./arm";
import { fitOf, GEAR_TYPES, loadShelves, matching, rowOf, type Fitting, type Shelved } from "./rows";

const ID = "fate-sunder-armoury";
const SELECTED = "selected";
const MOST_ROWS = 150;

/** Two tokens of one linked actor count once. */
function selectedFigures(): Figure[] {
  const figures = selectedTokens().flatMap(({ actor, name }: { actor: unknown; name: string }) =>
    isFateActor(actor) && actor.isOwner ? [[actor.uuid, { actor, name }] as const] : [],
  );
  return [...new Map(figures).values()];
}

/** An item that no actor carries, or who may see a compendium. */
function changesStock(changed: object): boolean {
  return isItem(changed) ? !changed.parent : settingKeyOf(changed) === "core.compendiumConfiguration";
}

class Armoury extends Panel {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["sunder-armoury"],
    window: { title: "SUNDER.Armoury.title" },
    position: { width: 860, height: 640 },
    actions: clickActions(
      {
        equip: (armoury: Armoury, item?: Trait): unknown => (item ? armoury.#equip(item) : refuse("dropGone")),
        view: (_armoury: Armoury, item?: Trait): unknown => (item ? openSheet(item) : refuse("dropGone")),
        blank: (armoury: Armoury): unknown => armoury.#addBlank(),
      },
      (armoury: Armoury, action, _event, target) => action(armoury, armoury.#itemAt(target)),
    ),
  };

  #shelves: Shelved[] = [];
  /** Counts the changes to the stock, so that one which comes during a load is not missed. */
  #stockChanges = 0;
  #loadedAt = -1;
  /** The actor whose sheet opened it, which may be a token's or a compendium's. */
  #opener: FateActor | null = null;
  #chosen = SELECTED;
  #nextDrawing: Promise<void> | null = null;
  /** What the list was last drawn from. Most changes in the world leave it as it is. */
  #shown: object | undefined;

  protected override _renderHTML(): Promise<string> {
    const types = optionsOf(GEAR_TYPES, (type) => `Sheet.Group.${type}`, "Armoury.allGear");
    const eras = marking(
      optionsOf(ERAS, (era) => `Era.${era}`, "Era.all"),
      [game.settings.get(SYSTEM_ID, "armouryEra")],
    );
    const natural = !game.settings.get(SYSTEM_ID, "armouryHidesNatural");
    return drawn("armoury/window", { types, eras, natural, longest: LIMITS.text });
  }

  protected listen(content: HTMLElement): void {
    this.#shown = undefined;
    content.addEventListener("input", ({ target }) => {
      const shelf = this.part(".shelf");
      if (isElement(target) && target.matches("[name=bearer]")) this.#chosen = this.entered("bearer");
      else if (shelf) shelf.scrollTop = 0;
      if (isElement(target) && target.matches("[name=era], [name=natural]")) void report(this.#keepFitting());
      void report(this.#redraw());
    });
    content.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const item = isElement(target) ? this.#itemAt(target) : undefined;
      if (item) dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
    });
    this.watchWorld((changed) => {
      if (changesStock(changed)) this.#stockChanges++;
      if (!this.#nextDrawing) void report(this.#redraw());
    });
  }

  showFor(actor: FateActor | null, type: string): Promise<void> {
    this.#opener = actor;
    this.#chosen = actor?.uuid ?? SELECTED;
    const [search, types] = [this.part<HTMLInputElement>("[name=search]"), this.part<HTMLSelectElement>("[name=type]")];
    if (types) types.value = type;
    if (search) search.value = "";
    search?.focus();
    this.showStatus("");
    return this.#redraw();
  }

  get #type(): Trait["type"] | undefined {
    return GEAR_TYPES.find((type) => type === this.entered("type"));
  }

  get #fitting(): Fitting {
    return { era: this.entered("era"), natural: this.part<HTMLInputElement>("[name=natural]")?.checked ?? true };
  }

  /** The GM's choice is the world's, which everyone's armoury opens on. */
  async #keepFitting(): Promise<Done> {
    const { era, natural } = this.#fitting;
    if (!game.user.isGM) return undefined;
    return (await saveSetting("armouryEra", era)) ?? saveSetting("armouryHidesNatural", !natural);
  }

  #found(): Shelved[] {
    return matching(this.#shelves, this.entered("search"), this.#type, this.#fitting);
  }

  #itemAt(control: HTMLElement): Trait | undefined {
    const uuid = control.closest<HTMLElement>("[data-uuid]")?.dataset.uuid;
    return this.#shelves.find(({ item }) => item.uuid === uuid)?.item;
  }

  /** Those whom this user may arm, the opener first. */
  #bearers(): Figure[] {
    const all: unknown[] = game.actors.contents;
    const inWorld = all.filter(isFateActor).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
    const opener = this.#opener && (this.#opener.pack ? this.#opener : actorAt(this.#opener.uuid));
    return [...new Set([...(opener ? [opener] : []), ...inWorld])]
      .filter(({ isOwner }) => isOwner)
      .map((actor) => ({ actor, name: actor.token?.name ?? actor.name }));
  }

  #figures(): Figure[] {
    if (this.#chosen === SELECTED) return selectedFigures();
    return this.#bearers().filter(({ actor }) => actor.uuid === this.#chosen);
  }

  /** Changes that arrive before the next drawing begins share it. */
  #redraw(): Promise<void> {
    return (this.#nextDrawing ??= enqueue(`${ID} rows`, async () => {
      this.#nextDrawing = null;
      const factsPartial = template(`sheets/facts/${currentRuleset().id}`);
      await Promise.all([foundry.applications.handlebars.loadTemplates([factsPartial]), this.#restock()]);
      const figures = this.#figures();
      this.#drawControls(figures);
      await this.#drawRows(figures, factsPartial);
    }));
  }

  async #restock(): Promise<void> {
    const changes = this.#stockChanges;
    if (this.#loadedAt !== changes) this.#shelves = await loadShelves();
    this.#loadedAt = changes;
  }

  #drawControls(figures: readonly Figure[]): void {
    // An actor that is gone is not swapped for another in silence.
    const isGone = this.#chosen !== SELECTED && figures.length === 0;
    const options = [
      ...(isGone ? [{ value: this.#chosen, label: localize("Armoury.gone") }] : []),
      { value: SELECTED, label: localize("Armoury.selected") },
      ...this.#bearers().map(({ actor, name }) => ({ value: actor.uuid, label: name })),
    ];
    this.offer("bearer", [{ label: "", options }], this.#chosen);
    const [blank, type] = [this.part("[data-action=blank]"), this.#type];
    if (blank) blank.hidden = !type || figures.length !== 1;
    if (blank && type) blank.textContent = localize(`Armoury.blank.${type}`);
  }

  async #drawRows(figures: readonly Figure[], factsPartial: string): Promise<void> {
    const [first] = figures;
    const found = this.#found().sort((a, b) => (first ? fitOf(b, first.actor) - fitOf(a, first.actor) : 0));
    const names = tallied(figures.map(({ name }) => name));
    const view = {
      factsPartial,
      rows: found.slice(0, MOST_ROWS).map((shelved) => rowOf(shelved, figures)),
      more: found.length > MOST_ROWS && localize("Armoury.more", { count: found.length - MOST_ROWS }),
      whom: figures.length > 0 ? localize("Armoury.on", { names }) : localize("Armoury.noOne"),
    };
    if (!isEqual(view, this.#shown)) await this.fill(".shelf", "armoury/rows", view);
    this.#shown = view;
  }

  async #equip(item: Trait): Promise<unknown> {
    const figures = this.#figures();
    if (figures.length === 0) return this.showStatus(localize("Armoury.noOne"));
    if (figures.length > LIMITS.targets) return refuse("tooManyTargets", { limit: LIMITS.targets });
    if (!isGear(item)) return (await Promise.all(figures.map(({ actor }) => receiveItem(actor, item)))).find(Boolean);
    return this.showStatus((await arm(figures, item)).join(" "));
  }

  /** What was looked for in vain is what the new piece is called. */
  async #addBlank(): Promise<unknown> {
    const [type, [figure]] = [this.#type, this.#figures()];
    if (!type || !figure) return this.showStatus(localize("Armoury.noOne"));
    const name = this.#found().length === 0 ? this.entered("search").trim() : "";
    const item = await addItem(figure.actor, type, name ? { name } : {});
    return item ? openSheet(item) : refuse("notSaved");
  }
}

/** Without an actor it arms the selected tokens. */
export async function openArmoury(actor: FateActor | null = null, type = ""): Promise<void> {
  await (await openOnce(ID, Armoury)).showFor(actor, type);
}
