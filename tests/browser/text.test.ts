import { expect, test } from "./support/index.ts";
import { apply, attack, card, defend, invoke, press, told } from "./support/play.ts";

const NAMES = [
  "Dr. Who",
  "left_arm",
  '<b class="planted">"x"',
  "火 🗡️",
  "~  quick",
  "{name} $& {{x}}",
  "שלום",
  "');alert(1);('",
];
const ODD = NAMES.join(" ");
/** As the accessibility tree and text matchers give it, with its spaces folded. */
const SHOWN = ODD.replace(/\s+/g, " ");

test("markup, quotes, dots, braces, emoji and right-to-left names stay text on every surface", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async (odd) => {
    const actor = game.actors.getName("Sellsword");
    const items = ["Longsword", "Plate and mail", "Fight"].map((name) => ({
      _id: actor.items.getName(name).id,
      name: odd,
    }));
    await actor.update({ name: odd, items, system: { aspects: [{ text: odd }] } });
    await canvas.scene.tokens.getName("Sellsword").update({ name: odd });
  }, ODD);
  const planted = gm.page.locator(".planted");

  await attack(gm, "Brenna", "Longsword", [SHOWN], 4);
  await defend(gm, SHOWN, -4);
  await invoke(gm, "Brenna", SHOWN);
  await press(gm, card(gm), "Change");
  await press(gm, card(gm), "Mild 2");
  await card(gm).getByRole("textbox").first().fill(ODD);
  await apply(gm, SHOWN);
  await expect(gm.lastCard).toContainText(SHOWN);
  expect(table.actor(ODD).system.consequences).toMatchObject([{ text: ODD }]);

  await gm.evaluate(async (odd) => {
    const weapon = game.actors.getName(odd).items.find(({ type }) => type === "weapon");
    Hooks.call("hotbarDrop", {}, weapon.toDragData(), 1);
    await weapon.sheet.render(true);
  }, ODD);
  await table.settled();
  await gm.page.getByRole("button", { name: /^Slot 1:/ }).press("Enter");
  await told(gm, "cannot be on both sides");
  expect((await gm.notifications()).join()).toContain(ODD);
  expect(table.world.documents("Macro")[0].command).not.toContain("alert");

  const sheet = await gm.openSheet(ODD);
  await press(gm, sheet, /^Repair/);
  await expect(gm.window("Repair")).toContainText(SHOWN);
  await expect(planted).toHaveCount(0);
});
