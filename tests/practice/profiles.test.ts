import { describe, expect, test } from "vitest";
import { sampleTable } from "./sample-table.ts";

const REFUSAL = "not offered by the practice table";

test("v13 deletes with a key and lacks v14's names", async () => {
  const { gm, hero } = await sampleTable({ generation: 13 });
  await hero(gm).update({ "system.aspects": { a: {}, b: {} } });
  await hero(gm).update({ "system.aspects.-=a": null });
  expect(Object.keys(hero(gm).system.aspects)).toEqual(["b"]);
  expect(() => gm.global.foundry.data.operators).toThrow(REFUSAL);
  expect(() => gm.global.ChatMessage.applyMode).toThrow(REFUSAL);
  expect(() => gm.game.settings.get("core", "messageMode")).toThrow("not a registered");
});

test("v14 deletes and replaces with operators and refuses what it deprecates", async () => {
  const { world, gm, hero, uuid } = await sampleTable({ generation: 14 });
  const { ForcedDeletion, ForcedReplacement } = gm.global.foundry.data.operators;
  await hero(gm).update({ "system.aspects": { a: {}, b: {} } });
  await hero(gm).update({ "system.aspects.a": new ForcedDeletion() });
  expect(Object.keys(world.document(uuid).system.aspects)).toEqual(["b"]);
  await hero(gm).update({ "system.aspects": ForcedReplacement.create({ c: {} }) });
  expect(Object.keys(hero(gm).system.aspects)).toEqual(["c"]);
  await expect(hero(gm).update({ "system.aspects.-=c": null })).rejects.toThrow(REFUSAL);
  expect(() => gm.global.ChatMessage.applyRollMode).toThrow(REFUSAL);
  expect(() => gm.global.foundry.utils.objectsEqual).toThrow(REFUSAL);
  expect(gm.global.CONFIG.statusEffects.tired.name).toBe("Tired");
});

describe.each([
  [13, "applyRollMode", "blindroll"],
  [14, "applyMode", "blind"],
])("v%i", (generation, method, mode) => {
  test("unknown and deprecated names throw, but a module's name reads as absent", async () => {
    const { gm, hero } = await sampleTable({ generation });
    const message = await gm.global.ChatMessage.create({ content: "Hello" });
    const reads = [() => gm.game.webrtc, () => message.user, () => hero(gm).data, () => gm.global.mergeObject];
    for (const read of reads) expect(read).toThrow(REFUSAL);
    expect(() => gm.global.Hooks.on("renderChatMessage", () => {})).toThrow(REFUSAL);
    expect(gm.game.dice3d).toBeUndefined();
  });

  test("everyone sees that a blind roll was made, and only the GM what it shows", async () => {
    const { table, gm, owner, other } = await sampleTable({ generation });
    const { ChatMessage, CONFIG, Roll } = owner.global;
    const chance = [0, 0.5, 0.9, 0.9];
    CONFIG.Dice.randomUniform = () => chance.shift();
    const roll = await new Roll("4dF + @skill", { skill: -2 }).evaluate();
    const { id } = await ChatMessage.create(ChatMessage[method]({ rolls: [roll] }, mode));
    await table.settle();
    const seen = [gm, owner, other].map(({ game }) => game.messages.get(id));
    expect(seen.map(({ visible }) => visible)).toEqual([true, true, true]);
    expect(seen.map(({ isContentVisible }) => isContentVisible)).toEqual([true, false, false]);
    expect([seen[0].rolls[0].total, seen[0].rolls[0].dice[0].values]).toEqual([-1, [-1, 0, 1, 1]]);
  });
});
