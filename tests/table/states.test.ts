import { enter, MAIL, make, number, SHIELD, stored, SWORD } from "../browser/support/sheets.ts";
import { arrange, attack, button, card, describe, expect, press, startEncounter, test, told } from "./support/index.ts";

async function openItem(gm, name) {
  await gm.evaluate(
    async (name) => void (await game.actors.getName("Ysolde").items.getName(name).sheet.render({ force: true })),
    name,
  );
  return gm.window(name);
}

describe("gear", () => {
  test("a wielded weapon that is made two-handed on its sheet stows the shield", async ({ table }) => {
    const gm = await make(table, { items: [SHIELD, { ...SWORD, system: { equipped: true } }] });
    await (await openItem(gm, "Bastard sword")).getByRole("combobox", { name: "Grip" }).selectOption("Two hands");
    expect(table.item("Ysolde", "Kite").system.equipped).toBe(false);
    await told(gm, "Stowed to make room: Kite.");
  });

  test("what is unbreakable is not sundered", async ({ table }) => {
    const items = [MAIL, SHIELD].map((item) => ({ ...item, system: { ...item.system, sundered: true } }));
    const gm = await make(table, { items });
    for (const { name } of items) {
      const sheet = await openItem(gm, name);
      await expect(button(sheet, `Repair ${name}`)).toBeVisible();
      await sheet.getByRole("checkbox", { name: "Unbreakable" }).check();
      await expect(sheet).not.toContainText("Sundered");
    }
  });

  test("armour with every box crossed is sundered, however that came about", async ({ table }) => {
    const gm = await make(table, { items: [{ ...MAIL, system: { ...MAIL.system, marks: { stress: [0, 1] } } }] });
    const sheet = await openItem(gm, "Mail");
    for (const change of [{ class: "reinforced" }, { lost: 1 }, { override: { boxes: [3] } }]) {
      for (const system of [{ class: "medium", lost: 0, override: { boxes: [] } }, change]) {
        await gm.evaluate(
          async (system) => void (await game.actors.getName("Ysolde").items.getName("Mail").update({ system })),
          system,
        );
        await expect(button(sheet, "Repair Mail")).toHaveCount(system === change ? 1 : 0);
      }
    }
    await sheet.getByRole("checkbox", { name: "Sundered" }).uncheck();
    expect(table.item("Ysolde", "Mail").system).toMatchObject({ sundered: false, marks: { stress: [] } });
  });

  test("a +1 sword adds to its own attacks alone, and not once there is none", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const bonuses = [
      { action: "attack", value: 1 },
      { action: "attack", value: 2, condition: "Against trolls" },
    ];
    await arrange(gm, "Brenna", {}, { Longsword: { bonuses } });
    const total = async (weapon) => {
      await attack(gm, "Brenna", weapon, ["Sellsword"], 0);
      return table
        .steps("roll")
        .at(-1)
        .addends.reduce((sum, { value }) => sum + value, 0);
    };
    expect(await total("Longsword")).toBe(4);
    await expect(card(gm)).toContainText("Against trolls");
    expect(await total("Unarmed")).toBe(3);
    await expect(card(gm)).not.toContainText("Against trolls");
    await arrange(gm, "Brenna", {}, { Longsword: { quantity: 0 } });
    expect(await total("Longsword")).toBe(3);
  });

  test("a stunt that is dropped twice is taken once", async ({ table }) => {
    const gm = await make(table);
    const sheet = await gm.openSheet("Ysolde");
    await gm.dragFromCompendium("stunts", "Duellist", sheet);
    await gm.dragFromCompendium("stunts", "Duellist", sheet);
    expect(table.actor("Ysolde").items.filter(({ type }) => type === "stunt")).toHaveLength(1);
    await told(gm, "Ysolde already has Duellist.");
  });

  test("skills go by their names on the sheets", async ({ table }) => {
    const gm = await make(table, { items: [SWORD, MAIL] });
    await gm.evaluate(
      async () => void (await game.actors.getName("Ysolde").items.getName("Physique").update({ name: "Brawn" })),
    );
    const sword = await openItem(gm, "Bastard sword");
    await sword.locator("summary", { hasText: "Defended with" }).click();
    const defences = sword.getByRole("group", { name: "Defended with" });
    for (const name of ["Fight", "Brawn", "Crafts (Smithing)"]) await expect(button(defences, name)).toBeVisible();
    await expect(button(defences, /Melee|Toughness/)).toHaveCount(0);
    await expect(await openItem(gm, "Mail")).toContainText("Needs Brawn +1");
  });

  test("Kevlar gives its whole rating against bullets", async ({ table }) => {
    const gm = await make(table, { items: [{ ...MAIL, system: { equipped: true, wounds: { kind: "kevlar" } } }] });
    const line = (await gm.openSheet("Ysolde")).getByRole("list", { name: "Line of defence" });
    await gm.setting("ruleset", "wounds");
    await expect(line).toContainText("1 against blows, 3 against bullets");
    await expect(line).not.toContainText("only: 2");
  });
});

describe("a mob", () => {
  test("that is marked as taken out and back keeps its fallen", async ({ table }) => {
    const gm = await make(table, { type: "mob", system: { size: 5, fallen: 2 } });
    const sheet = await gm.openSheet("Ysolde");
    const byHud = () =>
      gm.evaluate(async () => void (await game.actors.getName("Ysolde").toggleStatusEffect("takenOut")));
    for (const toggle of [() => press(gm, sheet, "Taken out"), byHud]) {
      for (const fallen of [5, 2]) {
        await toggle();
        await table.settled();
        expect(stored(table).fallen).toBe(fallen);
      }
    }
    await enter(table, number(sheet, "Fallen"), "5");
    await press(gm, sheet, "Taken out");
    expect(stored(table).fallen).toBe(4);
  });

  test("has no more fallen than members", async ({ table }) => {
    const gm = await make(table, { type: "mob", system: { size: 3, fallen: 2 } });
    const sheet = await gm.openSheet("Ysolde");
    await enter(table, number(sheet, "Fallen"), "9");
    expect(await gm.notifications()).toEqual(["Fallen must be a whole number from 0 to 3."]);
    await enter(table, number(sheet, "Size"), "1");
    expect(stored(table)).toMatchObject({ size: 1, fallen: 1 });
    await gm.evaluate(
      async () => void (await game.actors.getName("Ysolde").update({ "system.size": 3, "system.fallen": 9 })),
    );
    expect(stored(table).fallen).toBe(3);
  });

  test("gives each promoted member a name of their own", async ({ table }) => {
    const gm = await make(table, { type: "mob", system: { size: 4 } });
    const sheet = await gm.openSheet("Ysolde");
    await press(gm, sheet, "Promote a member");
    await press(gm, sheet, "Promote a member");
    const names = table.world.documents("Actor").map(({ name }) => name);
    expect(names.filter((name) => name.startsWith("One of"))).toEqual(["One of the Ysolde", "One of the Ysolde (2)"]);
  });
});

describe("an elective round", () => {
  async function brennasTurn(table, hidden = false) {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    await gm.setting("turnOrder", "elective");
    await startEncounter(gm, "Brenna", "Sellsword");
    await gm.evaluate(async (hidden) => {
      await game.combat.combatants.find(({ name }) => name === "Sellsword").update({ hidden });
      await game.combat.update({ turn: game.combat.turns.findIndex(({ name }) => name === "Brenna") });
    }, hidden);
    return { gm, tracker: await player.sidebar("Combat") };
  }

  test("does not wait for someone who has conceded", async ({ table }) => {
    const { gm, tracker } = await brennasTurn(table);
    await expect(button(tracker, "Sellsword goes next")).toBeVisible();
    await expect(tracker).not.toContainText("Nobody in sight");
    await arrange(gm, "Sellsword", { conceded: true });
    await expect(button(tracker, "Brenna opens the next round")).toBeVisible();
    await expect(button(tracker, /^Sellsword (goes|opens)/)).toHaveCount(0);
  });

  test("tells a player what to do when the last to act is hidden", async ({ table }) => {
    const { gm, tracker } = await brennasTurn(table, true);
    await expect(tracker).toContainText("Nobody in sight is left to pick. End your turn to pass it on.");
    await button(tracker, "Next turn").click();
    expect(await gm.evaluate(() => game.combat.combatant.name)).toBe("Sellsword");
  });
});
