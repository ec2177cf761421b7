import { dataOf } from "../../client/data/plain.ts";
import { ActiveEffect } from "../../client/documents/item.ts";
import { Hooks } from "../../client/hooks.ts";
import { createScrollingText } from "./scrolling-text.ts";
import { tokens } from "./token.ts";

/** An effect's name rises from its token as it comes or goes, unless the write says `animate: false`. */
export function floatEffectNames(): void {
  for (const [action, sign] of Object.entries({ create: "+", delete: "−" })) {
    Hooks.on(`${action}ActiveEffect`, (effect: unknown, options: unknown) => {
      if (!(effect instanceof ActiveEffect) || dataOf(options).animate === false) return;
      for (const { actor, center, visible } of tokens.placeables)
        if (visible && actor === effect.parent) void createScrollingText(center, `${sign}(${effect.name})`);
    });
  }
}
