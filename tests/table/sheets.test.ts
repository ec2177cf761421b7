import { button, expect, pressAndAgree, testIn } from "./support/index.ts";
import {
  OWNERSHIP,
  SHIELD,
  MAIL,
  SWORD,
  make,
  textbox,
  number,
  stored,
  enter,
  press,
} from "../browser/support/sheets.ts";

const test = testIn("empty");

async function openItem(seat, sheet, name, tab = "Gear") {
  await button(sheet, tab).click();
  await button(sheet, `Open ${name}`).click();
  return seat.window(name);
}

test("a player neither sees nor destroys what the GM has hidden", async ({ table }) => {
  const secret = { id: "secret", text: "Heir of the usurper", hidden: true };
  const aspects = [{ id: "a", text: "Bold" }, secret, { id: "b", text: "Tired" }];
  const items = [{ ...SWORD, system: { equipped: true, aspects } }];
  await make(table, { items, system: { aspects, gmNotes: "<p>usurper</p>" } });
  const player = await table.seat("Player 1");
  const sheet = await player.openSheet("Ysolde");
  await button(sheet, "Edit").click();
  await press(table, button(sheet, "Move Tired up"));
  expect(stored(table).aspects.map(({ id }) => id)).toEqual(["b", "secret", "a"]);

  const sword = await openItem(player, sheet, "Bastard sword");
  await button(sword, "Aspects and bonuses").click();
  await pressAndAgree(player, sword, "Remove Bold");
  expect(table.item("Ysolde", "Bastard sword").system.aspects).toMatchObject([secret, { id: "b" }]);
  expect(await player.page.content()).not.toContain("usurper");
});

test("bad input is refused with its cause, and changes nothing", async ({ table }) => {
  const gm = await make(table);
  const sheet = await gm.openSheet("Ysolde");
  await button(sheet, "Edit").click();
  const before = table.writes.length;
  for (const text of ["", "1.5", "21"]) await enter(table, number(sheet, "Rank of Fight"), text);
  await enter(table, textbox(sheet, "Name"), " ");
  await enter(table, textbox(sheet, "Trouble"), "x".repeat(501));
  expect(await gm.notifications()).toEqual([
    "Rank of Fight takes whole numbers only.",
    "Rank of Fight takes whole numbers only.",
    "Rank of Fight must be from -20 to 20, and 21 is not.",
    "Name cannot be left empty.",
    "That text is longer than the limit of 500 characters.",
  ]);
  expect(table.writes).toHaveLength(before);
  await expect(number(sheet, "Rank of Fight")).toHaveValue("0");
  await expect(textbox(sheet, "Trouble")).toHaveValue("x".repeat(501));
});

test("crossing every box by hand sunders armour, and only fills a shield", async ({ table }) => {
  const gm = await make(table, { items: [SHIELD, MAIL] });
  const sheet = await gm.openSheet("Ysolde");
  await expect(sheet).toContainText("Mail needs Physique +1, and yours is +0.");
  for (const name of ["Kite", "Mail"]) {
    for (const place of [1, 2, 3]) await press(table, button(sheet, new RegExp(`^${name}, box ${place}`)));
  }
  expect(table.item("Ysolde", "Kite").system).toMatchObject({ marks: { stress: [0, 1, 2] }, sundered: false });
  expect(table.item("Ysolde", "Mail").system.sundered).toBe(true);
  await expect(button(sheet, "Repair Mail")).toBeVisible();
  await press(table, button(sheet, /^Mail, box 3/));
  expect(table.item("Ysolde", "Mail").system).toMatchObject({ marks: { stress: [0, 1] }, sundered: false });
});

test("consequences, custom tracks, boosts and fate points are kept by hand @v14", async ({ table }) => {
  const gm = await make(table);
  const sheet = await gm.openSheet("Ysolde");
  await enter(table, textbox(sheet, "Moderate consequence"), "Cracked rib");
  expect(stored(table).consequences).toMatchObject([{ slot: "moderate", text: "Cracked rib" }]);
  await pressAndAgree(gm, sheet, "Clear Cracked rib");
  expect(stored(table).consequences).toEqual([]);

  await press(table, button(sheet, "Spend a fate point"));
  await expect(sheet.getByRole("group", { name: "Fate points" }).getByRole("status")).toHaveText("2");

  await button(sheet, "Add a passing aspect or boost").click();
  const dialog = gm.window("Add a passing aspect or boost");
  await textbox(dialog, "Aspect").fill("Off balance");
  await press(table, button(dialog, "Add"));
  expect(Object.values(stored(table).passingAspects)).toMatchObject([{ text: "Off balance", kind: "situation" }]);
  await pressAndAgree(gm, sheet, "Remove Off balance");
  expect(stored(table).passingAspects).toEqual({});

  await button(sheet, "Edit").click();
  await press(table, button(sheet, "Add a track"));
  await enter(table, sheet.locator("[name$='.name']"), "Wealth");
  await enter(table, textbox(sheet, "Boxes"), "1, 2 4");
  await press(table, button(sheet, "Wealth, box 3, worth 4"));
  expect(stored(table).customTracks).toMatchObject([{ name: "Wealth", boxes: [1, 2, 4], marks: [2] }]);
});

test("gear is wielded, gripped, counted and deleted from its row", async ({ table }) => {
  const gm = await make(table, { items: [SHIELD, SWORD] });
  const sheet = await gm.openSheet("Ysolde");
  await button(sheet, "Gear").click();
  await press(table, button(sheet, "Wield Bastard sword"));
  await expect(sheet).toContainText("Moderate consequence on a special invocation");
  await press(table, button(sheet, "Two hands on Bastard sword"));
  await expect(sheet).toContainText("Severe consequence on a special invocation");
  expect(table.item("Ysolde", "Kite").system.equipped).toBe(false);
  await enter(table, number(sheet, "Quantity of Bastard sword"), "2");
  expect(table.item("Ysolde", "Bastard sword").system).toMatchObject({ equipped: true, inTwoHands: true, quantity: 2 });
  await button(sheet, "Delete Kite").click();
  await press(table, button(gm.window("Are you sure?"), "Yes"));
  expect(table.item("Ysolde", "Kite")).toBeUndefined();
});

test("under Wounds the track says where each box comes from, and a hardy aspect unlocks the fourth", async ({
  table,
}) => {
  const vest = { name: "Vest", type: "armour", system: { equipped: true, wounds: { kind: "kevlar" } } };
  const aspects = [{ id: "a", text: "Tough as boots" }];
  const gm = await make(table, { items: [vest], ranks: { Athletics: 4 }, system: { aspects } });
  const sheet = await gm.openSheet("Ysolde");
  await gm.setting("ruleset", "wounds");
  await expect(button(sheet, "Vest, box 2, worth 2 (Against bullets only)")).toBeVisible();
  await expect(button(sheet, "Wound boxes, box 1, worth 4 (Athletics)")).toBeVisible();
  await expect(textbox(sheet, "Extreme consequence")).toHaveCount(0);

  await button(sheet, "Edit").click();
  await enter(table, number(sheet, "Wound boxes granted by the GM"), "2");
  await expect(sheet.getByRole("img", { name: /box 4.*locked/ })).toBeVisible();
  await press(table, button(sheet, "Hardy: Tough as boots"));
  await press(table, button(sheet, "Wound boxes, box 4, worth 7 (Granted by the GM)"));
  expect(stored(table).marks.wounds).toEqual([3]);
});

test("a weapon's sheet edits both rulesets' values, its attack and its bonuses", async ({ table }) => {
  const gm = await make(table, { items: [SWORD] });
  const sword = await openItem(gm, await gm.openSheet("Ysolde"), "Bastard sword");
  await sword.getByRole("combobox", { name: "Forces" }).selectOption("Extreme");
  await press(table, button(sword, "Other rulesets"));
  await sword.getByRole("combobox", { name: "Sharpness" }).selectOption("Monofilament (2)");
  await sword.getByRole("checkbox", { name: "Bypasses armour" }).check();
  await sword.locator("summary", { hasText: "Defended with" }).click();
  await press(table, button(sword.getByRole("group", { name: "Defended with" }), "Will"));
  await press(table, button(sword, "Add a modifier"));
  await enter(table, number(sword, "Modifier value"), "2");
  await expect(sword).toContainText("Rating 5");
  for (const text of ["3", ""]) await enter(table, number(sword, "Firearm maximum"), text);
  await button(sword, "Aspects and bonuses").click();
  await press(table, button(sword, "Add a bonus"));
  await enter(table, number(sword, "Bonus"), "1");
  await sword.getByRole("combobox", { name: "Action" }).selectOption("Attack");
  await table.settled();
  expect(table.item("Ysolde", "Bastard sword").system).toMatchObject({
    attack: { forces: "extreme", bypassArmour: true, defendedBy: ["will"] },
    wounds: { sharpness: 2, maximum: null, modifiers: [{ value: 2 }] },
    bonuses: [{ value: 1, action: "attack", skill: "" }],
  });
});

test("armour shows what it is worth, unless the odds are hidden", async ({ table }) => {
  const gm = await make(table, { items: [MAIL] });
  const mail = await openItem(gm, await gm.openSheet("Ysolde"), "Mail");
  await expect(mail).toContainText("A 4-stress hit leaves you 1");
  await enter(table, textbox(mail, "Stress boxes"), "1 1");
  await expect(mail).toContainText("A 4-stress hit leaves you 2, and sunders it");
  await gm.setting("hideOdds", true);
  await expect(mail).not.toContainText("leaves you");
});

test("a new picture is the only thing that its choice writes", async ({ table }) => {
  const gm = await make(table);
  const before = table.actor("Ysolde");
  const sheet = await gm.openSheet("Ysolde");
  const img = before.items[0].img;
  await button(sheet, "Choose a picture").press("Enter");
  await enter(table, textbox(gm.window("Choose an image"), "Image path"), img);
  await expect.poll(() => table.actor("Ysolde").img).toBe(img);
  expect(stored(table)).toEqual(before.system);
});

test("an NPC's sheet follows the GM's pool", async ({ table }) => {
  const gm = await make(table, { type: "npc" });
  const pool = (await gm.openSheet("Ysolde")).getByRole("group", { name: "GM's pool" });
  await button(pool, "Gain a fate point").click();
  await expect(pool.getByRole("status")).toHaveText("1");
});

test("what a milestone has granted is one click away", async ({ table }) => {
  const gm = await make(table, { system: { advances: [{ milestone: "significant", grant: "skillPoint" }] } });
  await button(await gm.openSheet("Ysolde"), "Milestones (1)").click();
  await expect(gm.window("Ysolde")).toHaveCount(2);
});

test("a mob shows how many stand", async ({ table }) => {
  const gm = await make(table, { type: "mob" });
  const sheet = await gm.openSheet("Ysolde");
  await enter(table, number(sheet, "Size"), "6");
  await enter(table, number(sheet, "Fallen"), "2");
  await sheet.getByRole("combobox", { name: "Grade" }).selectOption("Good");
  await expect(sheet).toContainText("4 of 6 standing");
  await expect(button(sheet, "Physical stress, box 2, worth 2")).toBeVisible();
  expect(stored(table)).toMatchObject({ size: 6, fallen: 2, grade: "good" });
});

test("an observer can read everything and change nothing, and a glimpse shows only the description", async ({
  table,
}) => {
  const system = { description: "<p>A tall knight</p>", notes: "<p>Afraid of geese</p>" };
  const gm = await make(table, { rights: "observer", items: [MAIL], system });
  const player = await table.seat("Player 1");
  const sheet = await player.openSheet("Ysolde");
  await expect(textbox(sheet, "Trouble")).toBeDisabled();
  await expect(button(sheet, /^Mail, box 1/)).toBeDisabled();
  await button(sheet, "Notes").click();
  await expect(sheet.getByText("Afraid of geese")).toBeVisible();

  await gm.evaluate(async (level) => {
    await game.actors.find(({ name }) => name === "Ysolde").update({ ownership: { default: level } });
  }, OWNERSHIP.limited);
  await expect(sheet.getByText("A tall knight")).toBeVisible();
  await expect.poll(() => sheet.innerHTML()).not.toMatch(/geese|Mail|Trouble/);
});
