import { expect, test } from "vitest";
import { scene } from "./scene.ts";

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
