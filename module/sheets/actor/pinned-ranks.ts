import { isFateActor } from "../../documents/actor";
import { skillsOf } from "../../documents/lookup";
import { isElement } from "../../foundry/elements";
import type { AnySheet } from "../controls";

/** By a skill's id, the row of the pyramid that it stays in. */
export type Pins = ReadonlyMap<string | null, number>;

/** While a rank is changed with the pointer, every skill keeps its row, so that the next click meets the same one. */
export class PinnedRanks {
  pins: Pins = new Map();

  listen(sheet: AnySheet): void {
    const { element: frame, document: actor } = sheet;
    const within = ({ target }: Event, selector: string): boolean => isElement(target) && !!target.closest(selector);
    const unpin = (): void => {
      if (this.pins.size === 0) return;
      this.pins = new Map();
      void sheet.render();
    };
    this.pins = new Map();
    frame.addEventListener("pointerdown", (event) => {
      if (this.pins.size > 0 || !within(event, ".pyramid input") || !isFateActor(actor)) return;
      this.pins = new Map(skillsOf(actor).map(({ id, system }) => [id, system.rank]));
    });
    frame.addEventListener("pointerover", (event) => within(event, ".pyramid") || unpin());
    frame.addEventListener("keydown", ({ key }) => key === "Enter" && unpin());
    for (const type of ["pointerleave", "drop"]) frame.addEventListener(type, unpin);
  }
}
