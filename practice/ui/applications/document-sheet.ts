import { CONST, game, isData, utils, type Data, type Document } from "../../client/host.ts";
import { h } from "../dom.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { textOf } from "./field-inputs.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Configuration, HeaderControl, Options, RenderOptions } from "./options.ts";

const LEVELS: Record<string, number> = CONST.DOCUMENT_OWNERSHIP_LEVELS;

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const { updateData, ...operation } = options;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), operation);
}

/** Asks for a path where Foundry opens its file picker. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement) || !target.dataset.edit)
    throw new Error("editImage needs an <img> with data-edit.");
  const value = textOf(utils.getProperty(this.document._source, target.dataset.edit));
  const content = h(
    "div",
    {},
    h("label", {}, "Image path", h("input", { type: "text", name: "path", value, autofocus: true })),
  );
  const answer = await DialogV2.input({ window: { title: "Choose an image" }, content });
  if (!isData(answer)) return;
  target.src = textOf(answer.path);
  if (this.options.form.submitOnChange) await this.submit();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitDocument, submitOnChange: false, closeOnSubmit: false },
  };

  get document(): Document {
    const { document } = this.options;
    if (!document) throw new Error(`${this.constructor.name} needs a document.`);
    return document;
  }

  override get title(): string {
    const { documentName, _source } = this.document;
    return `${game.i18n.localize(`TYPES.${documentName}.${textOf(_source.type)}`)}: ${textOf(_source.name)}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission ?? "LIMITED");
  }

  get isEditable(): boolean {
    if (this.document.pack && game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission ?? "OWNER");
  }

  override _initializeApplicationOptions(options: Options): Configuration {
    const merged = super._initializeApplicationOptions(options);
    merged.uniqueId = `${this.constructor.name}-${options.document?.uuid?.replaceAll(".", "-")}`;
    return merged;
  }

  protected override isControlVisible(control: HeaderControl): boolean {
    return super.isControlVisible(control) && this.document.testUserPermission(game.user, control.ownership ?? "NONE");
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const context = await super._prepareContext(options);
    return {
      ...context,
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }

  override _canRender(): void {
    if (!this.isVisible) throw new Error(`You may not view this ${this.document.documentName} sheet.`);
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Buttons too, tab buttons included. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!this.hasFrame || control.closest(".window-content")) Reflect.set(control, "disabled", disabled);
    }
    for (const image of this.form?.querySelectorAll("img[data-edit]") ?? [])
      image.classList.toggle("disabled", disabled);
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: unknown): Data {
    const changes = this._processFormData(event, form, formData);
    if (isData(updateData)) utils.mergeObject(changes, updateData);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, operation: Data = {}): Promise<void> {
    await this.document.update(changes, operation);
  }
}
