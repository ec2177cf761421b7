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
  await expectAccessible(gm.page, ".sunder-fields");
  await begin(table, welcome);

  expect([table.setting("lastingWear"), table.setting("oneBox")]).toEqual([true, undefined]);
  expect(table.setting("setup").skills.map(({ name }) => name)).toContain("Melee Combat");
  await gm.reload();
  await expect(welcome).toHaveCount(0);
});

test("choosing Wounds brings up its settings and its skills", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const welcome = welcomeOf(gm);
  await setting(welcome, /^Sturdy shields/).check();
  await welcome.getByRole("combobox", { name: "Ruleset" }).selectOption("wounds");
  await expect(setting(welcome, /^Sturdy shields/)).toBeHidden();
  await expect(welcome.getByRole("combobox", { name: "Skill list" })).toHaveValue("wounds");
  await setting(welcome, /^Forgiving wounds/).check();
  await begin(table, welcome);

  expect(["ruleset", "forgivingWounds", "sturdyShields"].map((key) => table.setting(key))).toEqual([
    "wounds",
    true,
    undefined,
  ]);
  await gm.evaluate(async () => void (await Actor.implementation.create({ name: "Kit", type: "character" })));
  expect(table.item("Kit", "Toughness").system.roles).toEqual(["toughness"]);
});

test("closing it keeps the defaults, and it does not come back", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await welcomeOf(gm).getByRole("combobox", { name: "Ruleset" }).selectOption("wounds");
  await welcomeOf(gm).getByRole("button", { name: "Close Window" }).click();
  await expect.poll(() => table.setting("welcomed")).toBe(true);
  expect(table.setting("ruleset")).not.toBe("wounds");
});

test.describe("in a world that has actors", () => {
  test.use({ world: "skirmish" });

  test("another skill list waits for its preview", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await welcomeOf(gm).getByRole("combobox", { name: "Skill list" }).selectOption("Fantasy");
    await begin(table, welcomeOf(gm));
    await expect(gm.window("World set-up")).toContainText("Fight +3 is carried to Melee Combat");
    expect(table.item("Brenna", "Fight").system.rank).toBe(3);
  });
});
