import { askRepair } from "../../cards/check/dialogs";
import { isProtective, type SunderItem } from "../../documents/item";
import { bearerOf, isItem, type Editable } from "../../documents/lookup";
import { succeeds } from "../../foundry/refusal";
import { template } from "../../foundry/system";
import { mend } from "../../gear/mend";
import { checkPlayable } from "../../play/parties";
import {
  saveField,
  SHARED_ACTIONS,
  sheetActions,
  type ActionTable,
  type AnySheet,
  type Click,
  type SharedAction,
} from "../controls";
import { markGearBox, setSundered } from "../edits";
import { LiveSheet } from "../live-sheet";
import { partials } from "../parts";
import { itemView } from "./view";

interface Sheet extends AnySheet {
  document: SunderItem;
  unfolded: boolean;
}

const ACTIONS: ActionTable<SharedAction | "box" | "repair" | "mend" | "unfold", Click<Sheet>> = {
  ...SHARED_ACTIONS,
  unfold({ sheet }) {
    sheet.unfolded = !sheet.unfolded;
    return sheet.render();
  },
  box: ({ sheet: { document }, on, data: { track = "", index } }) =>
    isProtective(document) && markGearBox(document, track, Number(index), on),
  repair({ sheet: { document } }) {
    const bearer = bearerOf(document);
    return bearer?.pack ? checkPlayable(bearer) : isProtective(document) && askRepair(document);
  },
  mend: ({ sheet: { document } }) => isProtective(document) && mend([document]),
};

function saveItemControl(item: Editable, control: HTMLElement): Promise<boolean> {
  const sunders = isItem(item) && isProtective(item) && control.getAttribute("name") === "system.sundered";
  return succeeds(sunders ? setSundered(item, control.matches(":checked")) : saveField(item, control));
}

const ItemSheet = LiveSheet(foundry.applications.sheets.ItemSheetV2, saveItemControl);

export class SunderItemSheet extends ItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sunder-item"],
    position: { width: 560, height: 640 },
    actions: sheetActions(ACTIONS, (action, click: Click<Sheet>) => action(click)),
  };

  static override PARTS = {
    main: {
      template: template("sheets/item/main"),
      templates: partials("item/details", "item/section", "item/traits"),
      scrollable: [".tab.active"],
    },
    notes: { template: template("sheets/prose"), scrollable: [""] },
  };

  static override TABS = {
    primary: {
      tabs: ["details", "traits", "notes"].map((id) => ({ id })),
      initial: "details",
      labelPrefix: "SUNDER.Sheet.ItemTab",
    },
  };

  /** Whether the other rulesets' values are on show. */
  unfolded = false;

  protected override async _prepareContext(
    options: never,
  ): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const context = await super._prepareContext(options);
    return Object.assign(context, await itemView(this.document, this.unfolded), { tabs: this._prepareTabs("primary") });
  }

  // Without this the compiler gives up on comparing the mixin with its base.
  protected override _preRender(context: never, options: never): Promise<void> {
    return super._preRender(context, options);
  }
}
