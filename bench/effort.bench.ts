import { openTable } from "../tests/browser/support/fate-table.ts";
import { expect, test, type Seat } from "../tests/browser/support/index.ts";
import { apply, bring, defend, faces, give, press, strike } from "../tests/browser/support/play.ts";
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

const isToAnActor = ({ documentName }) => ["Actor", "Item"].includes(documentName);

test("clicks and writes", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  // A hit that breaks something also writes the token's icon for that.
  await give(gm, "Corvin", "shields", "Kite shield");
  await gm.target("Corvin");
  const sheet = await gm.openSheet("Sellsword");
  await gm.dice(faces(1));

  const presses = await countInput(gm, player);
  const beforeAttack = table.world.log.length;
  await press(gm, sheet, "Attack with Longsword");
  await defend(player, "Corvin", 0);
  await apply(player, "Corvin");
  expect(table.item("Corvin", "Kite shield").system.marks.stress).toHaveLength(2);

  const writes = table.world.log.slice(beforeAttack);
  const toTheWorld = writes.filter(isToAnActor);
  record({ name: "Clicks from attack to applied hit", value: await presses(), most: 3 });
  record({ name: "Writes for a plain hit", value: toTheWorld.length, most: 1 });
  record({ name: "Writes for its whole exchange", value: writes.length, most: 11 });
  record({ name: "Messages on show for it", value: await player.cards.count(), most: 1 });

  await gm.closeWindows();
  await give(gm, "Bandit", "shields", "Kite shield");
  await strike(gm, "Brenna", "Longsword", gm, "Bandit", 1);
  const beforeToken = table.writes.length;
  await apply(gm, "Bandit");
  const toTheToken = table.writes.slice(beforeToken).filter(isToAnActor);
  record({ name: "Writes for a hit on an unlinked token", value: toTheToken.length, most: 2 });
});

const controlsIn = (place) =>
  place.evaluate(
    (element) =>
      [...element.querySelectorAll("button, input, select, textarea")].filter((control) =>
        control.checkVisibility({ opacityProperty: true }),
      ).length,
  );

test("the sizes of a hit's card and of the table window", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  const window = await openTable(gm);
  await gm.page.mouse.move(0, 0);
  record({
    name: "Controls in the table window as it opens",
    value: await controlsIn(window.locator(".window-content")),
    most: 20,
  });
  await gm.closeWindows();

  await give(gm, "Brenna", "shields", "Kite shield");
  await give(gm, "Brenna", "armour", "Mail hauberk");
  await strike(gm, "Sellsword", "Longsword", player, "Brenna", 4, -4);
  const hit = player.cards.first();
  const height = async () => Math.round((await hit.boundingBox()).height);
  record({ name: "Height of a hit through shield and armour", value: await height(), unit: "px", most: 450 });
  record({ name: "Its controls", value: await controlsIn(hit.locator(".sunder-card")), most: 8 });
  await apply(player, "Brenna");
  for (const attacker of ["Bandit", "Sellsword"]) await strike(gm, attacker, "Unarmed", player, "Brenna", -4);
  record({ name: "Its height once play has left it behind", value: await height(), unit: "px", most: 160 });
});

test("eight foes", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Bandit", [
    [7, 4],
    [9, 4],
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
      // The first attack brings the others into the fight bar.
      if (foe === 0) await gm.token("Bandit", foe).click({ button: "right" });
      const place = foe === 0 ? gm.page.getByRole("form", { name: "Token HUD" }) : gm.bar;
      await place.getByRole("button", { name: "Bandit: attack with" }).nth(foe).click();
      await expect(gm.cards).toHaveCount(foe + 1);
    }
  }

  const attacks = table.messages().map(({ system }) => system);
  expect(new Set(attacks.map(({ by }) => by.token)).size).toBe(8);
  expect(attacks.map(({ targets }) => targets.map(({ name }) => name).join())).toEqual([
    ...Array(4).fill("Brenna"),
    ...Array(4).fill("Corvin"),
  ]);
  record({ name: "GM's clicks and keys for eight foes to attack", value: await presses(), most: 12 });
});

test("one attack on eight nameless foes", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const squares = Array.from({ length: 8 }, (_, column) => [column, 5]);
  await bring(gm, "Town guards", squares);
  for (const [nth] of squares.entries()) await gm.target("Town guards", nth, { add: nth > 0 });
  await gm.dice([...faces(4), ...squares.flatMap(() => faces(-4))]);
  const presses = await countInput(gm);

  await press(gm, gm.bar, /^Brenna: attack with/);
  await press(gm, gm.bar, "Defend and apply for all");

  await expect(gm.lastCard.getByRole("img", { name: "Applied" })).toHaveCount(8);
  record({ name: "Clicks to settle one attack on eight nameless foes", value: await presses(), most: 2 });
  record({ name: "Height of that card", value: (await gm.lastCard.boundingBox()).height, unit: "px", most: 640 });
});
