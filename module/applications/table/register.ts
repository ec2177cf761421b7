import { placeOf, SunderCombat } from "../../documents/combat";
import { report } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { say } from "../../foundry/words";

const TOOLS = { table: "table-list", deal: "burst", loot: "sack-dollar" };

function use(tool: string): void {
  void report(import("./tools").then(({ useTool }) => useTool(tool)));
}

function inCombat(task: (tracker: typeof import("./tracker")) => unknown): void {
  if (game.combats.size > 0) void report(import("./tracker").then(task));
}

export function registerTable(): void {
  CONFIG.Combat.documentClass = SunderCombat;

  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    for (const [tool, icon] of Object.entries(TOOLS)) {
      const name = `sunder-${tool}`;
      const shown = {
        title: `SUNDER.Table.tool.${tool}`,
        icon: `fa-solid fa-${icon}`,
        visible: tool === "table" || game.user.isGM,
      };
      if (tokens)
        tokens.tools[name] = {
          name,
          ...shown,
          order: Object.keys(tokens.tools).length,
          button: true,
          onChange: () => use(tool),
        };
    }
  });
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (element.querySelector(".sunder-open-table")) return;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "sunder-open-table" });
    button.textContent = say("Table.tool.table");
    button.onclick = () => use("table");
    element.querySelector(".header-actions")?.append(button);
  });

  Hooks.on("preCreateCombatant", (combatant) => void combatant.updateSource(placeOf(combatant)));
  Hooks.on("renderCombatTracker", (tracker, element) => inCombat(({ decorate }) => decorate(element, tracker.viewed)));
  Hooks.on("updateCombat", (combat, changes, options) =>
    inCombat(({ combatChanged }) => combatChanged(combat, changes, options)),
  );
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (combat.started && userId === game.user.id) use("conflict");
  });
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting.Implementation) => {
      if (key === `${SYSTEM_ID}.turnOrder`) inCombat(({ orderChanged }) => orderChanged());
    });
  }
}
