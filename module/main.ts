import { api } from "./api";
import { registerQuickAttacks } from "./cards/attack/quick-attacks";
import { registerChat } from "./cards/chat/message";
import { registerCards } from "./cards/registry";
import { registerCombat } from "./combat/tracker";
import { registerBar } from "./fight/bar";
import { registerFloatingText } from "./fight/floating-text";
import { registerTrackerHarm } from "./fight/harm";
import { registerKeys } from "./foundry/keys";
import { report } from "./foundry/refusal";
import { registerDrops } from "./gear/drops";
import { registerGrips } from "./gear/equip";
import { registerHotbar } from "./gear/hotbar";
import { registerSidebarTools } from "./menus";
import { registerFormats } from "./migrations/version";
import { registerWorld } from "./play/register";
import { offerOnReady, offerOnSettingChange } from "./setup/offers";
import { registerSheets } from "./sheets/register";
import { registerTable } from "./table/register";

Hooks.once("init", () => {
  registerWorld((setting) => void report(offerOnSettingChange(setting)));
  registerCards();
  registerChat();
  registerFormats();
  registerGrips();
  registerSheets();
  registerTable();
  registerCombat();
  registerBar();
  registerTrackerHarm();
  registerFloatingText();
  registerKeys();
  registerDrops();
  registerHotbar();
  registerQuickAttacks();
  registerSidebarTools();
  Object.assign(game.system, { api });
});

Hooks.once("ready", () => {
  void report(offerOnReady());
});
