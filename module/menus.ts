import { given } from "./cards/kinds";
import { checkSaved, report, type Done } from "./foundry/refusal";
import { SYSTEM_ID } from "./foundry/system";
import { localize } from "./foundry/words";
import { entriesOf } from "./rules/entries";
import type { KeyUnder } from "./rules/lang-keys";
import { SunderActorSheet } from "./sheets/actor/sheet";

/** For a ship, a fort or a fire: no skills, no aspects, and none of the world's tracks and slots. */
async function makeBlankActor(): Promise<Done> {
  const actor = await Actor.implementation.create({
    name: localize("Body.newThing"),
    type: "npc",
    system: { ownBody: true },
  });
  const sheet: unknown = actor?.sheet;
  if (!(sheet instanceof SunderActorSheet)) return checkSaved(actor);
  sheet.building = true;
  return void (await sheet.render({ force: true }));
}

type Tools = Partial<Record<KeyUnder<"Menu">, () => Promise<unknown>>>;

const ACTOR_TOOLS: Tools = {
  makeMob: () => import("./mobs/maker").then(({ openMobMaker }) => openMobMaker()),
  makeBlank: makeBlankActor,
  async importCharacters() {
    const { openImporter } = await import("./importers/windows");
    return openImporter(async (found) => {
      const { openSetup, readSetup } = await import("./setup/windows");
      return given(readSetup({ ...found }, []), openSetup);
    });
  },
};

const GM_TOOLS: Tools = {
  armoury: () => import("./armoury/window").then(({ openArmoury }) => openArmoury()),
  rehearse: () => import("./rehearsal/window").then(({ openRehearsal }) => openRehearsal()),
};

/** Foundry makes a settings menu by constructing an application and rendering it. This one only loads the real window. */
function registerMenu(key: string, icon: string, open: () => Promise<unknown>): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await report(open());
      return this;
    }
  }
  const words = `SUNDER.Menu.${key}`;
  game.settings.registerMenu(SYSTEM_ID, key, {
    name: `${words}.name`,
    label: `${words}.name`,
    hint: `${words}.hint`,
    icon,
    type: Opener,
    restricted: true,
  });
}

/** The GM's tools in the Actors sidebar and the settings. Each loads on demand. */
export function registerSidebarTools(): void {
  registerMenu("worldSetup", "fa-solid fa-list-check", () =>
    import("./setup/windows").then(({ openSetup }) => openSetup()),
  );
  registerMenu("selfCheck", "fa-solid fa-stethoscope", () =>
    import("./self-check/window").then(({ openSelfCheck }) => openSelfCheck()),
  );
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (!game.user.can("ACTOR_CREATE") || element.querySelector(".sunder-tools")) return;
    const tools = Object.assign(document.createElement("div"), { className: "sunder-tools" });
    for (const [name, open] of entriesOf({ ...ACTOR_TOOLS, ...(game.user.isGM && GM_TOOLS) })) {
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        textContent: localize(`Menu.${name}`),
      });
      button.addEventListener("click", () => void report(open()));
      tools.append(button);
    }
    element.querySelector(".directory-header .header-actions")?.after(tools);
  });
}
