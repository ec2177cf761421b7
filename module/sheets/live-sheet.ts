import type { Editable } from "../documents/lookup";
import { inputUnderWay } from "../foundry/interaction";
import { isControl, LiveForm, makeReadOnly } from "./live-form";

const { api } = foundry.applications;

type Base = typeof foundry.applications.sheets.ActorSheetV2 | typeof foundry.applications.sheets.ItemSheetV2;

/** Stores what a control holds, and answers whether it was taken. */
type Save = (document: Editable, control: HTMLElement) => Promise<boolean>;

/** What the actor's sheet and the item's share: each field saves itself, and a redraw loses no typing or click. */
export function LiveSheet<Sheet extends Base>(
  base: Sheet,
  save: Save,
): foundry.applications.api.HandlebarsApplicationMixin.Mix<Sheet>;
export function LiveSheet(
  base: typeof api.DocumentSheetV2<Editable>,
  save: Save,
): foundry.applications.api.ApplicationV2.Internal.Constructor {
  return class LiveSheet extends api.HandlebarsApplicationMixin(base) {
    static override DEFAULT_OPTIONS = {
      classes: ["fate-sunder", "sunder-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    readonly #form: LiveForm = new LiveForm((control) => save(this.document, control));

    // Without this the compiler gives up on comparing the mixin with its base.
    protected override _preRender(context: never, options: never): Promise<void> {
      return super._preRender(context, options);
    }

    protected override async _renderHTML(context: never, options: never): Promise<Record<string, HTMLElement>> {
      const parts = await super._renderHTML(context, options);
      await inputUnderWay(this.element);
      return parts;
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      this.#form.redraw(content, parts, () => super._replaceHTML(parts, content, options));
    }

    protected override async _onRender(context: never, options: never): Promise<void> {
      await super._onRender(context, options);
      if (!this.isEditable) makeReadOnly(this.element);
    }

    protected override _attachFrameListeners(): void {
      this.#form.listen(this.element);
      super._attachFrameListeners();
    }

    protected override _onChangeForm(config: never, event: Event): void {
      // The rest is Foundry's, such as a secret being revealed.
      if (isControl(event.target)) this.#form.changed(event.target);
      else super._onChangeForm(config, event);
    }

    /** Each field saves itself, so the form as a whole is submitted only for a new picture. */
    protected override _processFormData(
      _event: never,
      _form: never,
      data: foundry.applications.ux.FormDataExtended,
    ): { img: unknown } {
      return { img: data.object.img };
    }
  };
}
