import { api } from "./api";
import { registerDrops } from "./applications/drops";
import { registerQuickAttacks } from "./applications/quick-attacks";
import { registerSheets } from "./applications/sheets/register";
import { registerSidebarTools } from "./applications/sidebar";
import { registerTable } from "./applications/table/register";
import { registerChat } from "./chat/register";
import { registerWorld } from "./flows/register";
import { registerKeys } from "./foundry/keys";
import { report } from "./foundry/refusal";
import { SYSTEM_ID } from "./foundry/system";
import { checkFormat } from "./migrations/version";

Hooks.once("init", () => {
  registerWorld((setting) => {
    if (setting !== "ruleset" || !game.user.isActiveGM) return;
    void report(import("./applications/setup/ruleset-switch").then(({ offerMissingSkills }) => offerMissingSkills()));
  });
  registerChat();
  registerSheets();
  registerTable();
  registerKeys();
  registerDrops();
  registerQuickAttacks();
  registerSidebarTools();
  Object.assign(game.system, { api });
});

Hooks.once("ready", () => {
  void report(checkFormat());
  if (!game.user.isActiveGM || game.settings.get(SYSTEM_ID, "welcomed")) return;
  void report(import("./applications/setup/welcome").then(({ openWelcome }) => openWelcome()));
});
