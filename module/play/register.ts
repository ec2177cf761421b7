import { registerModels } from "../data/register";
import { SetupData } from "../data/setup";
import { TableData } from "../data/table";
import { registerEffects } from "../documents/effect";
import { SunderItem } from "../documents/item";
import { everyActor } from "../documents/lookup";
import { registerTokens } from "../documents/token";
import { registerModelSetting, registerSettings, type SettingName } from "../foundry/settings";
import { registerStatuses } from "../foundry/statuses";
import { PlayedActor } from "./actor";
import { everythingChanged, registerChanges, tableChanged } from "./changes";
import { registerJournal } from "./journal";
import { registerSending } from "./send";
import { registerSocket } from "./socket";
import { registerStandby } from "./standby";
import { registerUpkeep } from "./upkeep";
import { registerWriter } from "./writer";

/** Bars, sheets and token icons all follow from the settings. */
function followSettings(): void {
  for (const actor of everyActor()) {
    actor.reset();
    actor.render();
  }
  for (const item of [...game.items.contents, ...everyActor().flatMap((actor) => actor.items.contents)]) item.render();
  for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
  everythingChanged();
}

/** All of the system that draws nothing. */
export function registerWorld(onSetting: (name: SettingName) => void = () => undefined): void {
  CONFIG.Actor.documentClass = PlayedActor;
  CONFIG.Item.documentClass = SunderItem;
  registerEffects();
  registerTokens();
  registerModels();

  registerStatuses();
  registerSettings((name) => {
    followSettings();
    onSetting(name);
  });
  registerModelSetting("table", TableData, tableChanged);
  registerModelSetting("setup", SetupData, followSettings);
  registerJournal();
  registerSocket();
  registerWriter();
  registerStandby();
  registerSending();
  registerUpkeep();
  registerChanges();
}
