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
    const hook = gm.global.Hooks.on("preUpdateActor", () => {
      gm.global.Hooks.off("preUpdateActor", hook);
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

test("a command that was cut off long ago is not put right again when another is cut off", async () => {
  const { table, gm, seat } = await scene();
  const gms = [gm, await seat("Second GM")];
  const points = () => actorOn(gm, "Brenna").system.fatePoints.base;
  const spend = (client, name) => client.exports.adjustFatePoints({ holder: uuidOf(name), value: -1 });
  const cutOff = async (name: string) => {
    const writer = gms.find(({ exports }) => exports.isWriter());
    writer.global.Hooks.once("preUpdateActor", () => writer.stall());
    void spend(writer, name);
    await table.pass(5000);
    return writer;
  };
  const first = await cutOff("Brenna");
  await spend(gms[1], "Brenna");
  first.resume();
  await table.pass(10 * 60_000);
  expect(points()).toBe(1);

  await actorOn(gm, "Brenna").update({ "system.fatePoints.base": 2 });
  (await cutOff("Dara")).resume();
  await table.pass(60_000);
  expect([points(), actorOn(gm, "Dara").system.fatePoints.base]).toEqual([2, 2]);
});
