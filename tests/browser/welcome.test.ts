import { expect, expectAccessible, test } from "./support/index.ts";

test.use({ world: "empty", welcomed: false });

const welcomeOf = (seat) => seat.window("Welcome to Sunder");
const setting = (welcome, name) => welcome.getByRole("checkbox", { name });

async function begin(table, welcome) {
  await welcome.getByRole("button", { name: "Begin" }).click();
  await expect.poll(() => table.setting("welcomed")).toBe(true);
  await table.settled();
}

test("the GM alone is welcomed, once, and the answers are stored", async ({ table }) => {
  const [player, gm] = [await table.seat("Player 1"), await table.seat("Gamemaster")];
  const welcome = welcomeOf(gm);
  await welcome.getByRole("combobox", { name: "Skill list" }).selectOption("Fantasy");
  await expect(welcomeOf(player)).toHaveCount(0);
  await setting(welcome, /^Lasting wear/).check();
  await expectAccessible(gm.page, ".question");
  await begin(table, welcome);

  expect([table.setting("lastingWear"), table.setting("oneBox")]).toEqual([true, undefined]);
  expect(table.setting("setup").skills.map(({ name }) => name)).toContain("Melee Combat");
  await gm.reload();
  await expect(welcome).toHaveCount(0);
});
