import { registerRequestLinks } from "../cards/request/link";
import { notify, report } from "../foundry/refusal";
import { SYSTEM_ID } from "../foundry/system";
import { localize } from "../foundry/words";
import { holdingsOf, table } from "../play/holders";
import { isZone } from "../play/zones";
import { entriesOf } from "../rules/entries";
import type { Ending } from "../rules/fate/bookkeeping";
import { TABLE } from "../rules/fate/economy";
import { end } from "./endings";
import { registerLabels } from "./labels";
import { registerOutlines } from "./outlines";
import { useTool, type Tool } from "./tools";
import { openTable } from "./window";

const ICONS = { table: "table-list", ask: "dice", deal: "burst", loot: "sack-dollar" };

function use(tool: Tool | Ending | "table"): void {
  void report(tool === "table" ? openTable() : useTool(tool));
}

export function registerTable(): void {
  registerLabels();
  registerOutlines();
  registerRequestLinks();

  Hooks.on("deleteRegion", (region, _options, userId) => {
    if (userId !== game.user.id || !isZone(region)) return;
    const held = Object.values(holdingsOf(TABLE).passingAspects).some(({ zone }) => zone === region.uuid);
    notify("info", held ? "Zone.deletedWithAspects" : "Zone.deleted", { zone: region.name });
  });

  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    for (const [tool, icon] of entriesOf(ICONS)) {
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
    button.textContent = localize("Table.tool.table");
    button.onclick = () => use("table");
    element.querySelector(".header-actions")?.append(button);
  });

  // A conflict ends with its combat, whichever is pressed. Our own ending deletes the combat, as the writer.
  Hooks.on("deleteCombat", (combat, options, userId) => {
    if (combat.started && userId === game.user.id && !(SYSTEM_ID in options))
      void report(end({ ending: "conflict", conflict: table().conflict, present: 0 }));
  });
}
