import { describe, expect, testIn } from "./support/index.ts";

const test = testIn("empty", { welcomed: false });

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

describe("in a world that has actors", () => {
  const test = testIn("skirmish", { welcomed: false });

  test("another skill list waits for its preview", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await welcomeOf(gm).getByRole("combobox", { name: "Skill list" }).selectOption("Fantasy");
    await begin(table, welcomeOf(gm));
    await expect(gm.window("World set-up")).toContainText("Fight +3 is carried to Melee Combat");
    expect(table.item("Brenna", "Fight").system.rank).toBe(3);
  });

  test("the missing skills are offered only after that preview, and both last", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await welcomeOf(gm).getByRole("combobox", { name: "Ruleset" }).selectOption("wounds");
    await welcomeOf(gm).getByRole("combobox", { name: "Skill list" }).selectOption("Fantasy");
    await begin(table, welcomeOf(gm));
    await expect(gm.window("Missing skills")).toHaveCount(0);
    await expect(gm.window("World set-up")).toContainText("No skill has these roles");
    await gm.window("World set-up").getByRole("button", { name: "Apply" }).click();
    await gm.window("Missing skills").getByRole("button", { name: "Add the skills" }).click();
    const names = table.actor("Brenna").items.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["Melee Combat", "Toughness"]));
  });
});
