import { expect, test } from "./support/index.ts";
import { openTable } from "./support/fate-table.ts";
import { openMilestones } from "./support/milestones.ts";
import { arrange, button } from "./support/play.ts";
import { number, textbox } from "./support/sheets.ts";

test("a redraw in mid-composition leaves がく to become 学生, in every field", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const ime = await gm.page.context().newCDPSession(gm.page);
  let base = 3;
  async function compose(field) {
    await field.fill("");
    await ime.send("Input.imeSetComposition", { text: "がく", selectionStart: 2, selectionEnd: 2 });
    await gm.evaluate(async (base) => {
      const marks = { mental: [base % 2] };
      await game.actors.getName("Brenna").update({ system: { fatePoints: { base }, marks } });
      // The redraw that is held back gives nothing to wait for.
      await new Promise((resolve) => setTimeout(resolve, 300));
    }, ++base);
    await ime.send("Input.insertText", { text: "学生" });
    await table.settled();
    await gm.page.keyboard.type("!");
    await expect.soft(field).toHaveValue("学生!");
  }
  await arrange(gm, "Brenna", { advances: [{ grant: "highConcept" }] });
  const sheet = await gm.openSheet("Brenna");
  await compose(textbox(sheet, "Trouble"));
  await expect(sheet.getByRole("group", { name: "Fate points" }).getByRole("status")).toHaveText("4");
  await compose(textbox((await openMilestones(gm)).window, "New name"));
  await gm.closeWindows();
  await compose(textbox(await openTable(gm), "New aspect"));
  await gm.closeWindows();
  await gm.select("Brenna");
  await gm.evaluate(async () => void (await game.system.api.dealStress(4, { harm: "mental" })));
  await compose(gm.lastCard.getByRole("textbox").first());
});

test("three clicks on a skill's arrow raise that skill, which moves once the pointer has left", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Brenna");
  await button(sheet, "Edit").click();
  await table.settled();
  await number(sheet, "Rank of Lore").hover();
  const { x, y, width, height } = await number(sheet, "Rank of Lore").boundingBox();
  for (const rank of [2, 3, 4]) {
    await gm.page.mouse.click(x + width - 12, y + height / 2 - 4);
    await table.settled();
    expect(table.item("Brenna", "Lore").system.rank).toBe(rank);
  }
  await gm.page.mouse.move(0, 0);
  await expect(sheet.getByRole("group", { name: "Great +4" })).toContainText("Lore");
});
