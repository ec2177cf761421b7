/** What one version of Foundry offers and the other lacks or deprecates. */
import { CONFIG, type StatusEffect } from "./config.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/patch.ts";
import { equals, isData, type Data } from "./data/plain.ts";
import { applyVisibility } from "./documents/message.ts";
import { game } from "./game.ts";
import type { Generation } from "./protocol.ts";
import { expose, strict, unsupported } from "./strict.ts";

const MODE_LABELS = { public: "Public Roll", gm: "Private GM Roll", blind: "Blind GM Roll", self: "Self Roll" };

function offerModes(
  setting: string,
  method: string,
  choices: string,
  suffix: string,
  labels: Record<string, string>,
): void {
  const modes = Object.fromEntries(Object.entries(labels).map(([mode, label]) => [mode + suffix, { label }]));
  game.settings.register("core", setting, { scope: "client", type: String, default: `public${suffix}` });
  expose(choices, modes);
  expose(`ChatMessage.${method}`, (data: Data, given?: string): Data => {
    const isCurrent = suffix ? given === "roll" : given === undefined;
    const mode = String(isCurrent ? game.settings.get("core", setting) : given);
    if (!Object.hasOwn(modes, mode)) throw unsupported(`The mode "${mode}" of ChatMessage.${method}`);
    return applyVisibility(data, mode.slice(0, mode.length - suffix.length));
  });
}

/** In v14 the list is keyed by id, and only some of an array's methods still work on it. */
function keyedById(statuses: StatusEffect[]): StatusEffect[] {
  return new Proxy(statuses, {
    get(list, key): unknown {
      if (key === "splice") throw unsupported("CONFIG.statusEffects.splice");
      return key in list ? Reflect.get(list, key) : list.find(({ id }) => id === key);
    },
    set(list, key, status: StatusEffect): boolean {
      if (key in list || /^\d+$/.test(String(key))) return Reflect.set(list, key, status);
      const index = list.findIndex(({ id }) => id === key);
      return Reflect.set(list, index < 0 ? list.length : index, status);
    },
  });
}

export const PROFILES: Record<Generation, () => void> = {
  13(): void {
    offerModes("rollMode", "applyRollMode", "CONFIG.Dice.rollModes", "roll", MODE_LABELS);
    expose("foundry.utils.objectsEqual", (a: unknown, b: unknown) => (isData(a) ? equals(a, b) : a === b));
  },
  14(): void {
    offerModes("messageMode", "applyMode", "CONFIG.ChatMessage.modes", "", { ...MODE_LABELS, ic: "In Character" });
    expose("foundry.data.operators", strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement }));
    expose("foundry.utils.equals", equals);
    expose("_del", new ForcedDeletion());
    expose("_replace", (value: unknown) => new ForcedReplacement(value));
    CONFIG.statusEffects = keyedById(CONFIG.statusEffects);
  },
};
