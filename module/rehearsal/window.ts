import { isFateActor, type FateActor } from "../documents/actor";
import { actorAt, isItem } from "../documents/lookup";
import { drawn, marking, optionsOf, wholeNumberIn } from "../foundry/dialogs";
import { isElement, isInput } from "../foundry/elements";
import { checkWhole } from "../foundry/input";
import { openOnce, Panel, settingKeyOf } from "../foundry/panel";
import { enqueue } from "../foundry/queue";
import { refuse, report, worded } from "../foundry/refusal";
import { currentOptions, currentRuleset, keptSetting } from "../foundry/settings";
import { SYSTEM_ID, template } from "../foundry/system";
import { localize } from "../foundry/words";
import { digest } from "../rules/digest";
import { HARM_KINDS } from "../rules/fate/tracks";
import { LIMITS } from "../rules/limits";
import { MOST_EXCHANGES, SIDES } from "../rules/rehearsal";
import { FIGHTS, rehearse } from "./run";
import { candidates, checkSides, firstSides, type Member } from "./sides";

const ID = "fate-sunder-rehearsal";
const HIGHEST_SEED = 999_999;

/** Stands for the settings that a fight reads. */
function rulesInForce(): string {
  return digest([currentRuleset().id, currentOptions(), keptSetting("setup").toObject()]);
}

/** An actor itself, or the one that has this item or effect. */
function actorBehind(changed: unknown): FateActor | null {
  if (isItem(changed) || changed instanceof ActiveEffect) return actorBehind(changed.parent);
  return isFateActor(changed) ? changed : null;
}

class RehearsalWindow extends Panel {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["sunder-rehearsal"],
    window: { title: "SUNDER.Rehearsal.title" },
    position: { width: 940, height: 660 },
    actions: {
      run(this: RehearsalWindow): void {
        if (this.#run) this.#cancel();
        else void report(this.#rehearse());
      },
      add(this: RehearsalWindow, _event: PointerEvent, { dataset }: HTMLElement): void {
        this.#add(dataset.side === "1" ? 1 : 0);
      },
      swap(this: RehearsalWindow, _event: PointerEvent, button: HTMLElement): void {
        const member = this.#memberAt(button);
        if (member) member.side = member.side ? 0 : 1;
        this.#sidesChanged();
      },
      remove(this: RehearsalWindow, _event: PointerEvent, button: HTMLElement): void {
        const member = this.#memberAt(button);
        this.#members = this.#members.filter((other) => other !== member);
        this.#sidesChanged();
      },
    },
  };

  #members = firstSides();
  #rules = rulesInForce();
  #run: AbortController | null = null;
  /** How many fights of this run the figures on show come from. */
  #fights = 0;

  protected override _renderHTML(): Promise<string> {
    const conflict = game.settings.get(SYSTEM_ID, "turnOrder") === "mental" ? "mental" : "physical";
    const conflicts = optionsOf(HARM_KINDS, (harm) => `Rehearsal.conflict.${harm}`);
    return drawn("rehearsal/window", {
      conflicts: marking(conflicts, [conflict]),
      sides: SIDES.map((side) => ({ side, label: localize(`Rehearsal.side.${side}`) })),
      highestSeed: HIGHEST_SEED,
      limits: { fights: FIGHTS, exchanges: MOST_EXCHANGES },
    });
  }

  protected listen(content: HTMLElement): void {
    content.addEventListener("input", ({ target }) => {
      if (!isElement(target) || target.closest(".adding")) return;
      const member = this.#memberAt(target);
      if (member && isInput(target)) member.copies = wholeNumberIn(target.value) ?? NaN;
      this.#outdate();
    });
    // The lists are brought up to date when they are wanted, and not at every move of a token.
    for (const type of ["pointerenter", "focusin"]) {
      content.querySelector(".sides")?.addEventListener(type, () => this.#offerCandidates());
    }
    this.watchWorld((changed) => this.#worldChanged(changed));
  }

  protected override async _onFirstRender(): Promise<void> {
    this.#offerCandidates();
    await this.#showSides();
    this.part("[data-action=run]")?.focus();
    await foundry.applications.handlebars.loadTemplates([template("rehearsal/figures")]);
  }

  protected override _onClose(): void {
    super._onClose();
    this.#setRun(null);
  }

  #memberAt({ dataset }: HTMLElement): Member | undefined {
    return this.#members[Number(dataset.member)];
  }

  #offerCandidates(): void {
    const groups = candidates();
    for (const side of SIDES) this.offer(`candidate${side}`, groups);
  }

  #add(side: Member["side"]): void {
    const actor = actorAt(this.entered(`candidate${side}`));
    if (!actor) {
      this.#offerCandidates();
      return this.showStatus(localize("Rehearsal.noActor"));
    }
    const known = this.#members.find((member) => member.uuid === actor.uuid && member.side === side);
    if (known) known.copies = (known.copies || 0) + 1;
    else this.#members.push({ uuid: actor.uuid, name: actor.token?.name ?? actor.name, side, copies: 1 });
    this.#sidesChanged();
  }

  #worldChanged(changed: object): void {
    const rules = settingKeyOf(changed) ? rulesInForce() : this.#rules;
    if (rules !== this.#rules) this.#outdate();
    this.#rules = rules;

    const actor = actorBehind(changed);
    // The UUID of an unlinked token's actor ends in that of its base.
    if (!actor || !this.#members.some(({ uuid }) => uuid.endsWith(actor.uuid))) return;
    const renamed = this.#members.filter(({ uuid, name }) => uuid === actor.uuid && name !== actor.name);
    if (actor.isToken || renamed.length === 0) return this.#outdate();
    for (const member of renamed) member.name = actor.name;
    this.#sidesChanged();
  }

  #sidesChanged(): void {
    this.#outdate();
    void report(this.#showSides());
  }

  #showSides(): Promise<void> {
    return enqueue(`${ID} sides`, async () => {
      const members = this.#members.map((member, place) => ({ ...member, place, copies: member.copies || "" }));
      for (const side of SIDES) {
        const context = { members: members.filter((member) => member.side === side), most: LIMITS.targets };
        await this.fill(`[data-members="${side}"]`, "rehearsal/side", context);
      }
    });
  }

  /** The figures stay, to compare the next ones with, but are marked as those of another fight. */
  #outdate(): void {
    this.#setRun(null);
    this.part(".figures")?.classList.add("outdated");
    this.showStatus(this.part(".figures table") ? localize("Rehearsal.outdated") : "");
  }

  #cancel(): void {
    this.#setRun(null);
    this.showStatus(localize("Rehearsal.cancelled", { count: this.#fights }));
  }

  #setRun(run: AbortController | null): void {
    this.#run?.abort();
    this.#run = run;
    const button = this.part("[data-action=run]");
    if (button) button.textContent = localize(run ? "Rehearsal.cancel" : "Rehearsal.run");
  }

  async #rehearse(): Promise<void> {
    const seed = wholeNumberIn(this.entered("seed")) ?? NaN;
    const conflict = this.entered("conflict") === "mental" ? "mental" : "physical";
    const refusal = checkSides(this.#members) ?? checkWhole(seed, "Rehearsal.seed", 0, HIGHEST_SEED);
    if (refusal) return this.showStatus(worded(refusal));

    const run = new AbortController();
    this.#setRun(run);
    this.#fights = 0;
    this.showStatus(localize("Rehearsal.playing"), 0);
    try {
      for await (const { fights, figures } of rehearse(this.#members, { conflict, seed }, run.signal)) {
        this.#fights = fights;
        await this.fill(".figures", "rehearsal/figures", figures);
        if (run.signal.aborted) return;
        this.part(".figures")?.classList.remove("outdated");
        this.showStatus(localize("Rehearsal.playing"), fights / FIGHTS);
      }
    } finally {
      // Whatever stopped the run has said so already.
      if (!run.signal.aborted) {
        this.#setRun(null);
        this.showStatus(this.#fights === FIGHTS ? localize("Rehearsal.finished", { count: FIGHTS, seed }) : "");
      }
    }
  }
}

export async function openRehearsal(): Promise<unknown> {
  return game.user.isGM ? openOnce(ID, RehearsalWindow) : refuse("gmOnly");
}
