import { presetSetup } from "../data/setup";
import { worldSetup } from "../documents/actor";
import { confirmLoss, textOf } from "../foundry/dialogs";
import { clickActions, isElement } from "../foundry/elements";
import { ignoreStrayClicks } from "../foundry/interaction";
import { isRefusal, isSame, notify, refuse, report, worded, type Refusal } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { template } from "../foundry/system";
import { localize } from "../foundry/words";
import { EDITION_CHOICES, type Setup } from "../rules/fate/editions";
import { missingRoles } from "../rules/fate/setup";
import { applySetup, planSetup, type SetupChange } from "./change";
import {
  DRAFT_ACTIONS,
  draftFrom,
  draftOf,
  draftView,
  isPreset,
  knownSkills,
  roleNames,
  sameDraft,
  withEdition,
  type Draft,
  type Preset,
} from "./draft";
import { readSetupFile, SETUP_FILE_NAME, setupFileText } from "./file";
import { previewOf } from "./preview";
import { readSetup } from "./read";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ID = "fate-sunder-setup";
/** The preview takes the focus, so that it is read before Enter can apply it. */
const PREVIEW_OR_BUTTON = "[role=region], [type=submit]";

/** Nothing is stored until the GM has seen the preview and applied it. */
class SetupEditor extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["fate-sunder", "sunder-setup"],
    window: { title: "SUNDER.Setup.title", resizable: true },
    position: { width: 640, height: 680 },
    actions: {
      ...clickActions(
        DRAFT_ACTIONS,
        (editor: SetupEditor, change, _event, { dataset }) =>
          editor.#busy || editor.#step(() => undefined, change(editor.#readForm(), dataset)),
      ),
      preset(this: SetupEditor, _event: PointerEvent, { dataset: { preset } }: HTMLElement): void {
        if (isPreset(preset)) void this.#step(() => this.#startFrom(preset), `[data-preset=${preset}]`);
      },
      import(this: SetupEditor): void {
        this.element.querySelector<HTMLElement>("[type=file]")?.click();
      },
      export(this: SetupEditor): void {
        void this.#step(() => this.#export(), "[data-action=export]");
      },
      back(this: SetupEditor): void {
        void this.#step(() => (this.#preview = null), "[type=submit]");
      },
    },
  };

  static override PARTS = {
    main: {
      template: template("setup/editor"),
      templates: ["setup/groups", "sheets/rule", "sheets/options"].map(template),
      // The preview is not listed, so that it opens at its top.
      scrollable: [".draft"],
    },
  };

  #draft = draftOf(worldSetup());
  #preview: SetupChange | null = null;
  /** The draft as it was loaded or exported. Anything else in it is the GM's unsaved work. */
  #loaded = draftOf(worldSetup());
  #problem = "";
  #busy = false;

  protected override async _prepareContext(
    options: never,
  ): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const lacking = missingRoles(this.#draft.skills, currentRuleset().roles);
    const preview = this.#preview && {
      groups: previewOf(this.#preview),
      lacking: lacking.length > 0 && roleNames(lacking),
    };
    return Object.assign(await super._prepareContext(options), draftView(this.#draft), {
      preview,
      problem: this.#problem,
      more: this.#problem !== "" || (this.rendered && this.element.querySelector(".more[open]") !== null),
    });
  }

  protected override _attachFrameListeners(): void {
    ignoreStrayClicks(this.element);
    super._attachFrameListeners();
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    if (isElement(target) && target.matches("[name=edition]"))
      return void this.#step(() => this.#startFromEdition(), "[name=edition]");
    const [file] = this.element.querySelector<HTMLInputElement>("[type=file]")?.files ?? [];
    if (file) return void this.#step(() => this.#import(file), "[data-action=import]");
    this.#readForm();
    for (const [row, summary] of this.element.querySelectorAll("[data-roles]").entries()) {
      summary.textContent = roleNames(this.#draft.skills[row]?.roles ?? []);
    }
  }

  protected override _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    return this.#step(() => (this.#preview ? this.#apply(this.#preview) : this.#showPreview()), PREVIEW_OR_BUTTON);
  }

  /** Escape closes every window at once, so a draft is not given up without asking. */
  override async close(options?: foundry.applications.api.ApplicationV2.ClosingOptions): Promise<this> {
    const stays = this.rendered && !(await this.#mayDiscard(this.#readForm(), draftOf(worldSetup())));
    return stays ? this : super.close(options);
  }

  async #mayDiscard(draft: Draft, kept: Draft): Promise<boolean> {
    return sameDraft(draft, kept) || confirmLoss(localize("Setup.discard"));
  }

  async #startFrom(preset: Preset): Promise<void> {
    const { skills } = presetSetup(preset);
    const draft = this.#readForm();
    if (!(await this.#mayDiscard(draft, { ...draft, skills: this.#loaded.skills }))) return;
    this.#draft = { ...this.#readForm(), skills };
    this.#loaded = { ...this.#loaded, skills };
  }

  async #startFromEdition(): Promise<void> {
    const picked = textOf(new FormData(this.form ?? undefined), "edition");
    const choice = EDITION_CHOICES.find(({ id }) => id === picked);
    if (!choice || !(await this.#mayDiscard(this.#readForm(), this.#loaded))) return;
    const preset = { ...draftOf(withEdition(worldSetup(), choice)), refresh: this.#draft.refresh };
    [this.#draft, this.#loaded] = [preset, structuredClone(preset)];
  }

  propose(setup: Setup): Promise<void> {
    this.#draft = draftOf(setup);
    return this.#step(async () => (this.#preview = await planSetup(setup)), PREVIEW_OR_BUTTON);
  }

  #readForm(): Draft {
    if (!this.#preview && this.form) this.#draft = draftFrom(new FormData(this.form), this.#draft);
    return this.#draft;
  }

  /** One at a time, so that a double click does it once. A refusal is shown in the window, which keeps the draft. */
  async #step(step: () => unknown, focus: string): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const attempt = async (): Promise<void> => {
      const outcome = await step();
      this.#problem = isRefusal(outcome) ? worded(outcome) : "";
      await this.render();
      const control = this.rendered ? this.element.querySelector<HTMLElement>(focus) : null;
      control?.closest("details")?.setAttribute("open", "");
      control?.focus();
    };
    await report(attempt());
    this.#busy = false;
  }

  async #import(file: File): Promise<Refusal | undefined> {
    this.#readForm();
    const setup = await readSetupFile(file, knownSkills());
    if (isRefusal(setup)) return setup;
    if (!(await this.#mayDiscard(this.#draft, this.#loaded))) return undefined;
    this.#draft = this.#loaded = draftOf(setup);
    return void notify("info", "Setup.imported", { file: file.name });
  }

  #export(): Refusal | void {
    const setup = readSetup({ ...this.#readForm() }, knownSkills());
    if (isRefusal(setup)) return setup;
    this.#draft = this.#loaded = draftOf(setup);
    foundry.utils.saveDataToFile(setupFileText(setup), "application/json", SETUP_FILE_NAME);
  }

  async #showPreview(): Promise<Refusal | void> {
    const setup = readSetup({ ...this.#readForm() }, knownSkills());
    if (isRefusal(setup)) return setup;
    this.#draft = draftOf(setup);
    this.#preview = await planSetup(setup);
  }

  async #apply(shown: SetupChange): Promise<Refusal | void> {
    const change = await planSetup(shown.to);
    this.#preview = change;
    if (!isSame(previewOf(change), previewOf(shown))) return refuse("Setup.stale");
    const refusal = await applySetup(change);
    if (refusal) {
      this.#preview = await planSetup(change.to);
      return refusal;
    }
    notify("info", "Setup.applied");
    await this.close();
  }
}

/** With a proposal, it opens on the preview of that. */
export async function openSetup(proposal?: Setup): Promise<void> {
  if (!game.user.isGM) return report(refuse("gmOnly"));
  const open: unknown = foundry.applications.instances.get(ID);
  const editor = open instanceof SetupEditor ? open : await new SetupEditor().render({ force: true });
  editor.bringToFront();
  if (proposal) await editor.propose(proposal);
}

export function setupClosed(): Promise<unknown> {
  const editor = foundry.applications.instances.get(ID);
  return new Promise((resolve) => (editor ? editor.addEventListener("close", resolve, { once: true }) : resolve(null)));
}
