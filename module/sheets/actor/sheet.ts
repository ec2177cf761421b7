import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isFateActor } from "../../documents/actor";
import { isGear } from "../../documents/item";
import { isElement } from "../../foundry/elements";
import { report } from "../../foundry/refusal";
import { template } from "../../foundry/system";
import { setEquipped } from "../../gear/equip";
import { attackDragData } from "../../gear/hotbar";
import { lockOverridden } from "../effects";
import { LiveSheet } from "../live-sheet";
import { partials } from "../parts";
import { ACTOR_ACTIONS, dropOnActor, saveActorControl } from "./actions";
import { PinnedRanks } from "./pinned-ranks";
import { actorView, balanceOf } from "./view";

const PANELS = [
  "header",
  "aspects",
  "invokes",
  "skills",
  "defence",
  "consequences",
  "items",
  "item",
  "stunts",
  "advancement",
];

type Configuration = foundry.applications.sheets.ActorSheetV2.Configuration;
type SheetOptions = DeepPartial<Configuration>;

const COMPACT = { width: 400, height: 680, left: 110 };

export class SunderActorSheet extends LiveSheet(foundry.applications.sheets.ActorSheetV2, saveActorControl) {
  static override DEFAULT_OPTIONS = {
    classes: ["sunder-actor"],
    position: { width: 800, height: 720 },
    window: {
      controls: [{ action: "statBlock", icon: "fa-solid fa-copy", label: "SUNDER.Block.menu", ownership: "OWNER" }],
    },
    actions: ACTOR_ACTIONS,
  };

  static override PARTS = {
    main: {
      template: template("sheets/actor/main"),
      templates: partials(...PANELS.map((name) => `actor/${name}`)),
      scrollable: [".tab.active"],
    },
    notes: { template: template("sheets/prose"), scrollable: [""] },
  };

  static override TABS = {
    primary: {
      tabs: ["play", "gear", "stunts", "notes"].map((id) => ({ id })),
      initial: "play",
      labelPrefix: "SUNDER.Sheet.Tab",
    },
  };

  /** Whether the controls that build a character are on show, beside those that play one. */
  building = false;

  #balances = 0;
  readonly #ranks = new PinnedRanks();

  /** An NPC's sheet opens as one narrow column at the left, and leaves the map in sight. */
  protected override _initializeApplicationOptions(options: SheetOptions): Configuration {
    const merged = super._initializeApplicationOptions(options);
    const actor: unknown = merged.document;
    if (isFateActor(actor) && !actor.is("character")) merged.position = { ...merged.position, ...COMPACT };
    return merged;
  }

  followBalances(): void {
    if (balanceOf(this.document) !== this.#balances) void this.render();
  }

  protected override async _prepareContext(
    options: never,
  ): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    const context = await super._prepareContext(options);
    const actor = this.document;
    if (!isFateActor(actor)) return context;
    this.#balances = balanceOf(actor);
    const view = await actorView(actor, this.isEditable && this.building, this.#ranks.pins);
    return Object.assign(context, view, { tabs: this._prepareTabs("primary") });
  }

  // Without this the compiler gives up on comparing the mixin with its base.
  protected override _preRender(context: never, options: never): Promise<void> {
    return super._preRender(context, options);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);

    lockOverridden(this.element, this.document);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#ranks.listen(this);
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const attack = isElement(event.currentTarget) ? event.currentTarget.dataset.attack : undefined;
    if (!attack) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify(attackDragData(this.document.uuid, attack)));
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    const own = item.parent?.uuid === this.document.uuid;
    const place = isElement(event.target)
      ? event.target.closest<HTMLElement>("[data-equips]")?.dataset.equips
      : undefined;
    if (own && isGear(item) && place && place !== String(item.system.equipped))
      await report(setEquipped(item, place === "true"));
    else if (own && !item.is("skill")) await this._onSortItem(event, item);
    else await dropOnActor(this.document, item, event);
    return null;
  }
}
