import { expect, test } from "vitest";
import { listen, sampleTable } from "./sample-table.ts";

test("a player writes their own actor and its items, with no GM connected, and nobody else's", async () => {
  const { world, gm, owner, other, hero, uuid } = await sampleTable();
  await gm.leave();
  expect(owner.game.users.activeGM).toBeNull();
  await hero(owner).update({ name: "Mine" });
  await hero(owner).items.getName("Ring").update({ name: "Band" });
  await expect(hero(other).update({ name: "Theirs" })).rejects.toThrow("Player 2 lacks permission");
  await expect(hero(other).items.contents[0].delete()).rejects.toThrow("lacks permission");
  expect(world.document(uuid)).toMatchObject({ name: "Mine", items: [{ name: "Band" }] });
});

test("ownership, new actors and world settings are the GM's", async () => {
  const { table, gm, owner, hero } = await sampleTable();
  await expect(hero(owner).update({ "ownership.default": 3 })).rejects.toThrow("lacks permission");
  await expect(owner.global.Actor.create({ name: "Twin", type: "hero" })).rejects.toThrow("lacks permission");
  await expect(owner.game.settings.set("sample", "pool", 9)).rejects.toThrow("lacks permission");
  const heard = listen(owner, "createSetting", "updateSetting");
  await gm.game.settings.set("sample", "pool", 7);
  await gm.game.settings.set("sample", "pool", -2);
  await table.settle();
  expect(heard).toEqual(["createSetting", "updateSetting"]);
  expect(owner.game.settings.get("sample", "pool")).toBe(0);
});

test("a player cannot name another author, edit another's message or set _stats", async () => {
  const { table, gm, owner, other } = await sampleTable();
  const { ChatMessage } = owner.global;
  await expect(ChatMessage.create({ author: gm.game.user.id })).rejects.toThrow("lacks permission");
  const _stats = { createdTime: 1, lastModifiedBy: gm.game.user.id };
  const [first, second] = await ChatMessage.createDocuments([{ _stats }, {}]);
  expect(first._stats.createdTime).toBeGreaterThan(1);
  expect(second._stats.createdTime).toBeGreaterThan(first._stats.createdTime);
  await first.update({ content: "Edited", _stats });
  expect(first._stats.lastModifiedBy).toBe(owner.game.user.id);
  await expect(first.update({ author: gm.game.user.id })).rejects.toThrow("lacks permission");
  await table.settle();
  await expect(other.game.messages.get(first.id).update({ content: "No" })).rejects.toThrow("lacks permission");
});

test("a user is active until their last tab closes, and the next GM takes over", async () => {
  const { table, gm, owner } = await sampleTable();
  const secondTab = await table.join("Gamemaster");
  await table.join("Second GM");
  await gm.leave();
  expect(owner.game.users.activeGM.name).toBe("Gamemaster");
  await secondTab.leave();
  expect(owner.game.users.activeGM.name).toBe("Second GM");
});

test("a pack shows its index until fetched, and takes writes only when a GM has unlocked it", async () => {
  const { gm } = await sampleTable();
  const uuid = "Compendium.sample.charms.Item.acorn00000000000";
  expect(gm.global.fromUuidSync(uuid).system).toBeUndefined();
  const acorn = await gm.global.fromUuid(uuid);
  expect(gm.game.items.fromCompendium(acorn)).toMatchObject({
    system: { bonus: 1 },
    _stats: { compendiumSource: uuid },
  });
  await expect(acorn.update({ name: "Oak" })).rejects.toThrow("locked compendium");
  await gm.game.packs.get("sample.charms").configure({ locked: false });
  expect((await acorn.update({ name: "Oak" })).name).toBe("Oak");
});

test("a player can make a script macro, put it on their own hotbar and run it", async () => {
  const { owner, other } = await sampleTable();
  const macro = await owner.global.Macro.create({ name: "Who", type: "script", command: "return game.user.name;" });
  await owner.game.user.assignHotbarMacro(macro, 3);
  expect(owner.game.user.hotbar).toEqual({ 3: macro.id });
  expect(await macro.execute()).toBe("Player 1");
  await expect(owner.game.users.get(other.game.user.id).assignHotbarMacro(macro, 1)).rejects.toThrow(
    "lacks permission",
  );
});
