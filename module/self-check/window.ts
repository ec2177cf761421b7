import { enqueue } from "../foundry/queue";
import { refuse, report, type Refusal } from "../foundry/refusal";
import { template } from "../foundry/system";
import { localize } from "../foundry/words";
import { reportOf, runSelfCheck, summaryOf } from "./run";

const ID = "fate-sunder-self-check";

/** What changes on the window's controls during a run. */
interface ControlState {
  textContent: string;
  value: string | number;
  hidden: boolean;
  disabled: boolean;
  ariaDisabled: string;
}

/** It is drawn once and then changed in place, so the focus stays put and the status is read out. */
class SelfCheckWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["fate-sunder", "sunder-self-check"],
    window: { title: "SUNDER.SelfCheck.title", resizable: true },
    position: { width: 640 },
  };

  #content: HTMLElement | null = null;
  #status = "";
  #report = "";
  /** How much of the run under way is done. */
  #share: number | null = null;

  protected override _renderHTML(): Promise<string> {
    return foundry.applications.handlebars.renderTemplate(template("self-check/window"), {});
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    this.#content = content;
    content.innerHTML = html;
    content.querySelector(".run")?.addEventListener("click", () => void report(this.#run()));
    content.querySelector(".copy")?.addEventListener("click", () => void report(this.#copy()));
    this.#show(this.#status);
  }

  protected override async _onRender(): Promise<void> {
    this.#content?.querySelector<HTMLElement>(".run")?.focus();
  }

  async #run(): Promise<void> {
    if (this.#share !== null) return;
    [this.#share, this.#report] = [0, ""];
    this.#show(localize("SelfCheck.running"));
    try {
      const results = await runSelfCheck((share) => {
        this.#share = share;
        this.#show(this.#status);
      });
      [this.#status, this.#report] = [summaryOf(results), reportOf(results)];
    } finally {
      this.#share = null;
      this.#show(this.#status);
    }
    // The window may have been closed meanwhile, and a report is no use unseen.
    if (!this.rendered) await this.render({ force: true });
    const text = this.#content?.querySelector("textarea");
    text?.setSelectionRange(0, 0);
    text?.focus();
    text?.scrollTo(0, 0);
  }

  async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(this.#report);
    this.#show(localize("SelfCheck.copied"));
  }

  #show(status: string): void {
    this.#status = status;
    const set = (selector: string, values: Partial<ControlState>): void =>
      void Object.assign(this.#content?.querySelector(selector) ?? {}, values);
    const running = this.#share !== null;
    if (this.#content?.querySelector("[role=status]")?.textContent !== status)
      set("[role=status]", { textContent: status });
    set("progress", { hidden: !running, value: this.#share ?? 0 });
    set(".run", { ariaDisabled: String(running) });
    set(".copy", { disabled: this.#report === "" });
    set("textarea", { value: this.#report });
  }
}

/** There is only one, so closing it loses no report and cannot start a second run. */
let selfCheck: SelfCheckWindow | undefined;

export function openSelfCheck(): Promise<Refusal | undefined> {
  return enqueue(ID, async () => {
    if (!game.user.isGM) return refuse("gmOnly");
    await (selfCheck ??= new SelfCheckWindow()).render({ force: true });
    return undefined;
  });
}
