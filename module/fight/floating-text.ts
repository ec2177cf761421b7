import * as v from "valibot";
import { Applied } from "../cards/attack/steps";
import { alarmWords, sharesOf } from "../cards/attack/summary";
import { diceLanded } from "../cards/chat/dice";
import { tokenAt } from "../documents/lookup";
import { report } from "../foundry/refusal";
import { localize } from "../foundry/words";
import { currentCards, isCard, isClosed, isOfType, type Message } from "../play/cards";
import { statusOf } from "../play/trust";

const COLOURS = { plain: "#ffffff", alarm: "#ff8a75", outline: "#000000" };

/** Every client draws it for itself, and none over a token that its user cannot see. */
async function float(card: string, outcome: Applied): Promise<void> {
  await diceLanded(card);
  const document = tokenAt(outcome.by.token);
  const token = canvas.ready && document && !document.isSecret ? document.object : null;
  const alarms = alarmWords(outcome);
  const lines = [
    ...sharesOf(outcome).map(({ layer, amount }) => localize(`Fight.took.${layer}`, { amount })),
    ...alarms,
  ];
  if (!token?.visible || lines.length === 0) return;
  await canvas.interface?.createScrollingText(token.center, lines.join("\n"), {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    duration: 3500,
    fontSize: 28,
    fill: alarms.length > 0 ? COLOURS.alarm : COLOURS.plain,
    stroke: COLOURS.outline,
    strokeThickness: 4,
  });
}

/** What each layer took of a hit, and what broke, rises from the token. */
export function registerFloatingText(): void {
  const floated = new WeakMap<Message, string[]>();
  const newHits = (card: Message): Applied[] => {
    const hits = isOfType(card, "attack") && statusOf(card) !== "void" ? card.system.steps : [];
    const applied = hits.filter((step) => v.is(Applied, step));
    const before = floated.get(card) ?? [];
    floated.set(
      card,
      applied.map(({ id }) => id),
    );
    return applied.filter(({ id }) => !before.includes(id));
  };
  Hooks.once("ready", () => currentCards().forEach(newHits));
  Hooks.on("updateChatMessage", (card) => {
    if (isCard(card) && !isClosed(card)) for (const hit of newHits(card)) void report(float(card.id ?? "", hit));
  });
}
