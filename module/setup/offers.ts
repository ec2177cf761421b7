import { withoutSight } from "../documents/token";
import { report } from "../foundry/refusal";
import {
  checkCurrentFormat,
  currentOptions,
  FORMAT_VERSION,
  keptSetting,
  worldFormat,
  type SettingName,
} from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { isWriter } from "../play/journal";

// These decide whether a window is needed, so that its code loads only then.

export async function offerOnSettingChange(setting: SettingName): Promise<void> {
  if (setting === "ruleset" && isWriter()) await (await import("./windows")).offerMissingSkills();
  if (setting === "weaponTraits" && isWriter() && currentOptions().weaponTraits)
    await (await import("./windows")).offerTraits();
}

/** An Apply that was cut short is for the GM who began it, or for the active GM if that one has left. */
function mustFinishSetup(): boolean {
  const { user } = keptSetting("setup").unfinished;
  if (!user || !game.user.isGM || checkCurrentFormat()) return false;
  return user === game.user.id || (game.user.isActiveGM && !game.users.get(user)?.active);
}

/** Finishes the set-up, and asks the active GM what is asked once in a world's life. */
export async function offerOnReady(): Promise<void> {
  if (mustFinishSetup()) await report((await import("./windows")).finishSetup());
  if (!game.user.isActiveGM) return;
  if (!game.settings.get(SYSTEM_ID, "welcomed")) await report((await import("./windows")).openWelcome());
  if (game.settings.get(SYSTEM_ID, "sightOffered") || worldFormat() > FORMAT_VERSION) return;
  const { actors, tokens } = withoutSight();
  if (actors.length + tokens.length > 0) await report((await import("./windows")).offerSight());
}
