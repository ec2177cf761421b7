import { expect, test, type Seat } from "../tests/browser/support/index.ts";
import { apply, bring, defend, faces, press } from "../tests/browser/support/play.ts";
import { record } from "./figure.ts";

/** Counts the presses of a mouse button or a key that the browser itself delivers to these seats from now on. */
async function countInput(...seats: Seat[]): Promise<() => Promise<number>> {
  for (const seat of seats) {
    await seat.evaluate(() => {
      globalThis.presses = 0;
      for (const type of ["pointerdown", "keydown"])
        addEventListener(type, (event) => (globalThis.presses += Number(event.isTrusted)), { capture: true });
    });
  }
  return async () => {
    const counts = await Promise.all(seats.map((seat) => seat.evaluate(() => globalThis.presses)));
    return counts.reduce((sum, count) => sum + count);
  };
}

test("clicks and writes", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await gm.target("Corvin");
  const sheet = await gm.openSheet("Sellsword");
  await gm.dice(faces(1));

  const presses = await countInput(gm, player);
  const beforeAttack = table.writes.length;
  await press(gm, sheet, "Attack with Longsword");
  await defend(player, "Corvin", 0);
  await apply(player, "Corvin");
  expect(table.actor("Corvin").system.marks.physical).toEqual([0]);

  const writes = table.writes.slice(beforeAttack);
  const toTheWorld = writes.filter(({ documentName }) => documentName !== "ChatMessage");
  record({ name: "Clicks from attack to applied hit", value: await presses(), most: 3 });
  record({ name: "Writes for a plain hit", value: toTheWorld.length, most: 1 });
  record({ name: "Writes for its whole exchange", value: writes.length, most: 4 });
});

test("eight foes", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Bandit", [
    [7, 0],
    [9, 0],
    [9, 2],
    [3, 5],
    [5, 5],
    [7, 5],
  ]);

  const presses = await countInput(gm);
  for (const [target, foes] of Object.entries({ Brenna: [0, 1, 2, 3], Corvin: [4, 5, 6, 7] })) {
    await gm.token(target).hover();
    await gm.page.keyboard.press("t");
    for (const foe of foes) {
      await gm.token("Bandit", foe).click({ button: "right" });
      await gm.page.getByRole("button", { name: "Bandit: attack with" }).first().click();
      await expect(gm.cards).toHaveCount(foe + 1);
    }
  }

  const attacks = table.messages().map(({ system }) => system);
  expect(new Set(attacks.map(({ by }) => by.token)).size).toBe(8);
  expect(attacks.map(({ targets }) => targets.map(({ name }) => name).join())).toEqual([
    ...Array(4).fill("Brenna"),
    ...Array(4).fill("Corvin"),
  ]);
  record({ name: "GM's clicks and keys for eight foes to attack", value: await presses(), most: 24 });
});
