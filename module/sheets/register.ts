import { ITEM_TYPES } from "../documents/item";
import { SYSTEM_ID } from "../foundry/system";
import { onChange } from "../play/changes";
import { SunderActorSheet } from "./actor/sheet";
import { SunderItemSheet } from "./item/sheet";

/** An item written as part of its actor, as by a hit, tells only the actor's own windows. */
function redrawChangedItems(actor: Actor.Implementation): void {
  for (const item of actor.items) item.render();
}

/** A sheet whose own actor has changed is being redrawn already. */
function followBalances(changed: string[]): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof SunderActorSheet && !changed.includes(app.document.uuid)) app.followBalances();
  }
}

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet(SYSTEM_ID, SunderActorSheet, {
    types: ["character", "npc", "mob"],
    makeDefault: true,
    label: "SUNDER.Sheet.actorSheet",
  });
  Items.registerSheet(SYSTEM_ID, SunderItemSheet, {
    types: [...ITEM_TYPES],
    makeDefault: true,
    label: "SUNDER.Sheet.itemSheet",
  });
  Hooks.on("updateActor", redrawChangedItems);
  onChange(followBalances);
}
