import { expect, test } from "./support/index.ts";

test("the GM runs an encounter and changes the scene for everyone", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await gm.select("Brenna");
  await gm.select("Sellsword", 0, { add: true });
  const tracker = await gm.sidebar("Combat");
  await tracker.getByRole("button", { name: "Add selected tokens" }).click();
  await expect(tracker.getByRole("listitem")).toHaveCount(2);
  await tracker.getByRole("button", { name: "Begin combat" }).click();
  await expect((await player.sidebar("Combat")).getByText("Round 1")).toBeVisible();

  await gm.page.getByRole("button", { name: "Firefight", exact: true }).click();
  await expect(player.token("Marshal Okafor")).toBeVisible();
  expect(table.setting("ruleset")).toBe("wounds");
});

test("a private roll shows its dice only to those who may see it", async ({ table }) => {
  const [roller, other] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await roller.dice([1, 1, 0, -1]);
  await roller.evaluate(async () => {
    const roll = await new Roll("4dF + 2").evaluate();
    await ChatMessage.create({ rolls: [roll], whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id) });
  });
  await expect(roller.lastCard.locator(".dice-total")).toHaveText("3");
  await expect(other.lastCard).toContainText("Player 1 privately rolled some dice");
  await expect(other.lastCard.locator(".dice-total")).toHaveText("?");
});
