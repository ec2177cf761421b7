import { expect, test } from "vitest";
import { sampleTable } from "./sample-table.ts";

test("preparation starts from the source each time, in Foundry's order", async () => {
  const { owner, hero } = await sampleTable();
  owner.exports.trace.length = 0;
  await hero(owner).update({ name: "Again" });
  expect(owner.exports.trace).toEqual(["system base", "document base", "item", "system derived", "document derived"]);
  expect([hero(owner).system.health.max, hero(owner).toObject().system.health.max]).toEqual([6, 5]);
});

test("changing prepared data, or an object that was sent, changes nothing stored", async () => {
  const { table, world, gm, owner, hero, uuid } = await sampleTable();
  const scars = [{ name: "Cut" }];
  await hero(owner).update({ system: { scars } });
  scars[0].name = "Sent";
  hero(owner).system.scars[0].name = "Prepared";
  await table.settle();
  for (const source of [hero(owner)._source, hero(gm), world.document(uuid)])
    expect(source.system.scars[0].name).toBe("Cut");
});

test("cleaning casts, clamps and drops unknown keys, and an array is replaced whole", async () => {
  const { owner, hero } = await sampleTable();
  await hero(owner).update({
    system: { health: { value: "12.4" }, luck: 1, scars: [{ name: " A ", depth: 3 }, { name: "B" }] },
  });
  expect(hero(owner).toObject().system).toMatchObject({ health: { value: 9 }, scars: [{ name: "A" }, { depth: 1 }] });
  expect(hero(owner).toObject().system).not.toHaveProperty("luck");
  await hero(owner).update({ "system.scars.0.name": "C" });
  expect(hero(owner).system.scars).toEqual([{ name: "C", depth: 1 }]);
});

test("invalid data makes updateSource throw, but update only notifies", async () => {
  const { owner, hero } = await sampleTable();
  expect(() => hero(owner).updateSource({ "system.mood": "odd" })).toThrow("system.mood: odd is not a valid choice");
  expect(await hero(owner).update({ name: "Lost", "system.mood": "odd" })).toBeUndefined();
  expect(owner.notices).toEqual([{ level: "error", text: expect.stringContaining("not a valid choice") }]);
  expect(hero(owner).name).toBe("Hero");
});

test("migrateData sees partial updates", async () => {
  const { owner, hero } = await sampleTable();
  await hero(owner).update({ "system.temper": "angry" });
  expect(owner.exports.migrated.at(-1)).toEqual(["temper"]);
  expect(hero(owner).system.mood).toBe("angry");
});

test("both client and server refuse an undeclared sub-type", async () => {
  const { world, gm } = await sampleTable();
  expect(await gm.global.ChatMessage.create({ type: "attack" })).toBeUndefined();
  gm.game.system.documentTypes.ChatMessage = { attack: {} };
  await expect(gm.global.ChatMessage.create({ type: "attack" })).rejects.toThrow('"attack" is not a valid type');
  expect(world.documents("ChatMessage")).toEqual([]);
});

test("a plain class field erases its schema value, as in Foundry", async () => {
  const { foundry } = (await sampleTable()).gm.global;
  class Careless extends foundry.abstract.DataModel {
    size;
    static defineSchema = () => ({ size: new foundry.data.fields.NumberField({ initial: 2 }) });
  }
  expect([new Careless().size, new Careless()._source.size]).toEqual([undefined, 2]);
});

test("language files merge, label the fields, and a missing key is an error", async () => {
  const { gm, hero } = await sampleTable();
  expect(gm.game.i18n.format("HERO.greeting", { name: "<b>" })).toBe("Hail, <b>");
  expect(hero(gm).system.schema.getField("health.value")).toMatchObject({
    label: "Health",
    fieldPath: "system.health.value",
  });
  expect(() => gm.game.i18n.localize("HERO.missing")).toThrow('no translation for "HERO.missing"');
});
