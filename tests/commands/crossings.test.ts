import { expect, test } from "vitest";
import { actorOn, scene, uuidOf } from "./scene.ts";

test.each(["Captain", "Bandit 1"])(
  "a hit on %s stands when the shield is deleted while it is written",
  async (name) => {
    const { table, gm, seat, attack, apply, flows, party } = await scene();
    const other = await seat("Second GM");
    const card = await attack("Brenna", name, { modifier: 4 });
    const piece = (client, type) =>
      client.global.fromUuidSync(party(name).actor).items.find((item) => item.type === type);
    gm.global.Hooks.once("preUpdateActor", () => {
      gm.stall();
      void piece(other, "shield").delete();
    });
    const applying = apply(card, name);
    await table.settle();
    gm.resume();
    expect(await applying).toBeUndefined();
    const { damage } = flows.readExchange(card).branches[0].applied;
    expect(damage.gear).toHaveLength(2);
    expect([piece(other, "shield"), piece(other, "armour").system.marks.stress.length > 0]).toEqual([undefined, true]);
  },
);

/** Two GMs, whose writer can be stalled between noting a spent point and writing it. */
async function twoGMs() {
  const { table, gm, seat } = await scene();
  const gms = [gm, await seat("Second GM")];
  const spend = (client, name) => client.exports.adjustFatePoints({ holder: uuidOf(name), value: -1 });
  return {
    ...{ table, gm, gms, spend },
    points: (name = "Brenna") => actorOn(gm, name).system.fatePoints.base,
    async cutOff(name: string) {
      const writer = gms.find(({ exports }) => exports.isWriter());
      writer.global.Hooks.once("preUpdateActor", () => writer.stall());
      void spend(writer, name);
      await table.pass(5000);
      return writer;
    },
  };
}

test.each([2, 7])("a macro's write of %i points outlasts the late write of a stalled tab", async (value) => {
  const { table, gms, spend, points, cutOff } = await twoGMs();
  const stalled = await cutOff("Brenna");
  await spend(gms[1], "Brenna");
  await actorOn(gms[1], "Brenna").update({ "system.fatePoints.base": value });
  await table.settle();
  stalled.resume();
  await table.pass(60_000);
  expect(points()).toBe(value);
});

test("a command that was cut off long ago is not put right again when another is cut off", async () => {
  const { table, gm, gms, spend, points, cutOff } = await twoGMs();
  const first = await cutOff("Brenna");
  await spend(gms[1], "Brenna");
  first.resume();
  await table.pass(10 * 60_000);
  expect(points()).toBe(1);

  await actorOn(gm, "Brenna").update({ "system.fatePoints.base": 2 });
  (await cutOff("Dara")).resume();
  await table.pass(60_000);
  expect([points(), points("Dara")]).toEqual([2, 2]);
});
