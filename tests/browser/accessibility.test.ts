import { expect, expectAccessibleInBothThemes, test } from "./support/index.ts";
import {
  apply,
  attack,
  branch,
  button,
  card,
  defend,
  faces,
  gearTab,
  give,
  invoke,
  picker,
  press,
  strike,
} from "./support/play.ts";

test("axe finds nothing on any card or any of their dialogs, light or dark", async ({ table }) => {
  test.slow();
  const gm = await table.seat("Gamemaster");
  const dialog = async (title, confirm) => {
    await expect(gm.window(title)).toBeVisible();
    await expectAccessibleInBothThemes(gm, ".sunder-dialog");
    await press(gm, gm.window(title), confirm);
  };
  await give(gm, "Brenna", "shields", "Kite shield");
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 4, -4);
  await invoke(gm, "Sellsword", "Veteran of both sides");
  await apply(gm, "Brenna");
  await attack(gm, "Sellsword", "Longsword", ["Corvin", "Bandit", "Brenna"], 4, { modifiers: ["Shift"] });
  await gm.window("Attack").getByLabel("Split the total").check();
  await dialog("Attack", "Roll");
  await press(gm, card(gm), "Change the split");
  await dialog("Change the split", "Split");
  await gm.dice(faces(-4));
  await press(gm, branch(gm, "Corvin"), "Defend", { modifiers: ["Shift"] });
  await dialog("Defend", "Roll");
  await defend(gm, "Bandit", -4);
  await press(gm, branch(gm, "Bandit"), /^Special invocation/);
  await picker(gm, "Corvin");
  await dialog("Invoke an aspect", "Close");

  const sheet = await gm.openSheet("Brenna");
  const opens = {
    "Repair Kite shield": ["Repair", "Roll"],
    "Compel My mother's longsword": ["Compel", "Offer the compel"],
    Concede: ["Concede", "Concede"],
  };
  for (const [control, [title, confirm]] of Object.entries(opens)) {
    await press(gm, sheet, control);
    await dialog(title, confirm);
  }
  await press(gm, sheet, /^Recover from/);
  await dialog("Treat a consequence", "Roll");
  await press(gm, sheet, "Roll Lore", { modifiers: ["Shift"] });
  await dialog("Roll", "Roll");
  await press(gm, await gearTab(gm, "Brenna"), "Give Longsword");
  await dialog("Give", "Give");
  await gm.closeWindows();
  await gm.select("Sellsword");
  await press(gm, gm.page.locator("body"), "Loot");
  await expectAccessibleInBothThemes(gm, ".sunder-card");
});

test("a whole exchange is played by keyboard", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  async function tabTo(seat, control, key = "Tab") {
    for (
      let presses = 0;
      presses < 80 && !(await control.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      await seat.page.keyboard.press(key);
    }
    await expect(control).toBeFocused();
  }
  async function use(seat, control, key?) {
    await tabTo(seat, control, key);
    await seat.page.keyboard.press("Enter");
    await table.settled();
  }

  await gm.target("Brenna");
  await gm.dice(faces(4));
  await use(gm, button(await gm.openSheet("Sellsword"), "Attack with Longsword"));
  await player.dice(faces(-2));
  await use(player, button(card(player), "Defend"));
  await expect(button(card(player), /^Apply/)).toBeFocused();

  await use(player, button(card(player), "Invoke"), "Shift+Tab");
  await use(player, button(player.window("Invoke an aspect"), "+2").first(), "Shift+Tab");
  await expect(button(card(player), "Invoke")).toBeFocused();
  await use(player, button(card(player), "Change"));
  await use(player, button(card(player), "Moderate 4"), "Shift+Tab");
  await expect(button(card(player), "Moderate 4")).toBeFocused();
  await tabTo(player, card(player).getByRole("textbox", { name: /^Moderate/ }));
  await player.page.keyboard.type("Cracked rib");
  await use(player, button(card(player), /^Apply/));
  expect(table.actor("Brenna").system.consequences).toContainEqual(
    expect.objectContaining({ slot: "moderate", text: "Cracked rib" }),
  );
});
