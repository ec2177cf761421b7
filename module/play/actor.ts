import { isFateActor, SunderActor, type FateActor } from "../documents/actor";
import { barsOf, FATE_POINT_BAR } from "../documents/bars";
import { isTakenOut, membersOf } from "../documents/fighter";
import { checkWhole } from "../foundry/input";
import { refuse, report, type Done } from "../foundry/refusal";
import { DEAD } from "../foundry/statuses";
import { LIMITS } from "../rules/limits";
import { adjustFatePoints } from "./adjust";
import { edit, type Changes } from "./fields";
import { fatePointsOf } from "./holders";

export function setFullDefence(actor: FateActor, fullDefence: boolean): Promise<Done> {
  return edit(actor, () => ({ "system.fullDefence": fullDefence }));
}

/** Those of a mob who fell in play stay down. If all did, the last to fall gets up. */
export function setTakenOut(actor: FateActor, out: boolean): Promise<Done> {
  return edit(actor, (): Changes => {
    if (out === isTakenOut(actor)) return { "system.fallen": actor.system.fallen };
    if (!actor.is("mob")) return { "system.fallen": Number(out) };
    const { size, routed } = actor.system;
    if (out) return { "system.fallen": size, "system.routed": membersOf(actor) };
    return { "system.fallen": Math.max(0, size - Math.max(1, routed)), "system.routed": 0 };
  });
}

async function toggleMirrored(actor: unknown, status: string, wanted: boolean | undefined): Promise<boolean | null> {
  if (!isFateActor(actor) || (status !== "takenOut" && status !== "fullDefence")) return null;
  const active = wanted ?? !(status === "takenOut" ? isTakenOut(actor) : actor.system.fullDefence);
  await report(status === "takenOut" ? setTakenOut(actor, active) : setFullDefence(actor, active));
  return active;
}

/** An edit in the token HUD. Fate points may pass the refresh, which is only the bar's length. */
async function editBar(actor: unknown, attribute: string, value: number, isDelta: boolean): Promise<Done> {
  if (!isFateActor(actor) || !actor.is("character") || attribute !== FATE_POINT_BAR) return refuse("barCountsBoxes");
  const wanted = isDelta ? fatePointsOf(actor) + value : value;
  const refusal = checkWhole(wanted, "Sheet.fatePoints", 0, LIMITS.stress);
  return refusal ?? adjustFatePoints({ holder: actor.uuid, value, sets: !isDelta });
}

function prepareBars(actor: unknown): void {
  if (isFateActor(actor)) actor.system.bars = barsOf(actor);
}

/** Foundry's own controls, such as the token HUD and the tracker, send commands too. */
export class PlayedActor<Type extends Actor.SubType = Actor.SubType> extends SunderActor<Type> {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    prepareBars(this);
  }

  /** Our icons mirror the actor's data, so a toggle changes that data. */
  override async toggleStatusEffect(
    id: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    return (
      (await toggleMirrored(this, id === DEAD ? "takenOut" : id, options.active ?? undefined)) ??
      super.toggleStatusEffect(id, options)
    );
  }

  /** Our bars are derived, so Foundry's own write to one would be dropped. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (!attribute.startsWith("bars.")) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await report(editBar(this, attribute, value, isDelta));
    return this;
  }
}
