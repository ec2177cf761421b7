import { SYSTEM_ID } from "../foundry/system";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fate-sunder.packsToLock": string;
  }
}

export type Pack = foundry.documents.collections.CompendiumCollection.Any;

// The world remembers which packs were unlocked, so that a run which resumes locks them again.
function packsToLock(): string[] {
  game.settings.register(SYSTEM_ID, "packsToLock", { scope: "world", config: false, type: String, default: "" });
  return game.settings.get(SYSTEM_ID, "packsToLock").split(" ").filter(Boolean);
}

export async function unlock(pack: Pack): Promise<void> {
  if (!pack.locked) return;
  const ids = new Set([...packsToLock(), pack.collection]);
  await game.settings.set(SYSTEM_ID, "packsToLock", [...ids].join(" "));
  await pack.configure({ locked: false });
}

export async function restoreLocks(): Promise<void> {
  const ids = packsToLock();
  for (const id of ids) await game.packs.get(id)?.configure({ locked: true });
  if (ids.length > 0) await game.settings.set(SYSTEM_ID, "packsToLock", "");
}
