import { expect, expectAccessible, test } from "./support/index.ts";
import { layOutZones } from "./support/contests.ts";
import {
  apply,
  arrange,
  attack,
  attackWith,
  bring,
  button,
  card,
  defend,
  faces,
  gear,
  gearTab,
  give,
  press,
} from "./support/play.ts";

test("a shield is hewn, repaired and given away with its scar, and one bomb fells a mob", async ({ table }) => {
  const [gm, brenna, corvin] = [
    await table.seat("Gamemaster"),
    await table.seat("Player 1"),
    await table.seat("Player 2"),
  ];
  await gm.setting("weaponTraits", true);
  await give(gm, "Brenna", "shields", "Kite shield");
  await give(gm, "Sellsword", "weapons", "Battle axe");

  await attackWith(gm, "Sellsword", "Battle axe", ["Brenna"], 4, (dialog) =>
    dialog.getByLabel("Attack the shield").check(),
  );
  await defend(brenna, "Brenna", 0);
  await expect(card(brenna)).toContainText("Hewing");
  await apply(brenna, "Brenna");
  expect(gear(table.actor("Brenna"), "Kite shield").sundered).toBe(true);

  const sheet = await gearTab(brenna, "Brenna");
  await press(brenna, sheet, "Repair Kite shield");
  await brenna.window("Repair").getByLabel("Rolled by").selectOption({ label: "Corvin (Crafts +3)" });
  await press(brenna, brenna.window("Repair"), "Roll");
  await corvin.dice(faces(-1));
  await press(corvin, card(corvin), "Roll");
  await press(brenna, card(brenna), "Apply");
  const scar = { name: /lost to a repair/ };
  await expect(sheet.getByRole("img", scar)).toHaveCount(1);
  await expectAccessible(brenna.page, ".application.sheet");

  await press(brenna, sheet, "Give Kite shield");
  await brenna.window("Give").getByRole("combobox").selectOption({ label: "Corvin" });
  await press(brenna, brenna.window("Give"), "Give");
  await press(corvin, card(corvin), "Accept");
  const theirs = await gearTab(corvin, "Corvin");
  await expect(theirs.getByRole("img", scar)).toHaveCount(1);
  await press(corvin, theirs, "Open Kite shield");
  await expect(corvin.window("Kite shield")).toContainText(
    /Repaired by Corvin \(Crafts\), at the cost of a box.*Sundered by Sellsword/s,
  );
  await corvin.closeWindows();

  await layOutZones(gm, "Yard", "Hall");
  await gm.closeWindows();
  await bring(gm, "Town guards");
  await arrange(gm, "Town guards", { grade: "average" }, { "Padded gambeson": { equipped: false } });
  await give(gm, "Corvin", "weapons", "Powder bomb", { equipped: false });
  await attack(corvin, "Corvin", "Powder bomb", ["Town guards"], 4);
  await expect(card(gm)).toContainText("At everyone in Hall.");
  await gm.dice(Array(4).fill(faces(0)).flat());
  await press(gm, card(gm), "Defend and apply for all");
  expect(table.tokenActor("Town guards").system.fallen).toBe(4);
  await expect(button(corvin.bar, "Attack with Powder bomb")).toContainText("×1");
});
