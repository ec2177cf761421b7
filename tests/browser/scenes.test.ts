import {
  addZoneAspect,
  choose,
  group,
  invokeOn,
  labels,
  layOutZones,
  rollOn,
  side,
  startChase,
  useForm,
} from "./support/contests.ts";
import { openTable } from "./support/fate-table.ts";
import { expect, expectAccessible, test } from "./support/index.ts";
import { button, card, gear, give, passing, press, run, told } from "./support/play.ts";

const HEROES = "Brenna and Corvin";

test("a chase with a twist, a challenge, and a grenade thrown into one of three zones", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];

  await test.step("the chase", async () => {
    await startChase(gm, async (form) => {
      await form.getByLabel("Victories to win").fill("2");
      await group(form, "Side 1").getByLabel("Difficulty").fill("2");
      await button(form, "Start").click();
      await told(gm, "Give every side a difficulty, or none.");
      await expectAccessible(gm.page, ".sunder-dialog");
      await group(form, "Side 1").getByLabel("Difficulty").fill("");
    });
    await gm.closeWindows();
    await rollOn(player, side(player, HEROES), 1);
    await rollOn(gm, side(gm, "Sellsword"), 1);
    await press(gm, card(gm), "End the exchange");
    await press(gm, card(gm), "Add a twist");
    await gm.window("Add a twist").getByLabel("Aspect").fill("The roof gives way");
    await press(gm, gm.window("Add a twist"), "Add");
    await expect(card(player)).toContainText("Exchange 1 · A tie, and a twist: “The roof gives way”");
    expect(passing(table.setting("table"))).toEqual(["situation The roof gives way"]);

    await rollOn(gm, side(gm, "Sellsword"), 0);
    await rollOn(player, side(player, HEROES), 2);
    await invokeOn(player, side(player, HEROES), "The roof gives way");
    await expectAccessible(gm.page, "#chat");
    await press(gm, card(gm), "End the exchange");
    await expect(card(player)).toContainText(`The contest goes to ${HEROES}.`);
  });

  await test.step("the challenge", async () => {
    await useForm(gm, "Challenge", "Start", async (form) => {
      const tasks = [
        ["Bar the door", "Physique", "Brenna"],
        ["Read the ward", "Lore", "Anyone"],
        ["Mend the winch", "Crafts", "Corvin"],
      ];
      for (const [index, [text, skill, who]] of tasks.entries()) {
        const row = group(form, `Task ${index + 1}`);
        await row.getByRole("textbox").fill(text);
        await choose(row, "Skill", skill);
        await row.getByLabel("Difficulty").fill("2");
        await choose(row, "Who rolls", who);
      }
      await expectAccessible(gm.page, ".sunder-dialog");
    });
    await gm.closeWindows();
    await rollOn(player, group(card(player), "Bar the door"), 3);
    await rollOn(player, group(card(player), "Read the ward"), -1);
    await invokeOn(player, group(card(player), "Read the ward"), "Boost");
    await rollOn(gm, group(card(gm), "Mend the winch"), -3);
    await expect(card(player).getByRole("list", { name: "Results" }).getByRole("listitem")).toHaveText([
      "Bar the door Succeeds with style Brenna",
      "Read the ward Tie Brenna",
      "Mend the winch Fails Corvin",
    ]);
    await expectAccessible(player.page, "#chat");
  });

  await test.step("the grenade", async () => {
    await give(gm, "Corvin", "weapons", "Grenade");
    await layOutZones(gm, "Street", "Courtyard", "Stables");
    await addZoneAspect(gm, "Courtyard", "Barrels of lamp oil");
    await press(gm, await openTable(gm), "Pin on the map: Barrels of lamp oil");
    await expect(labels(player)).toHaveText(["Street", "Courtyard", "Stables", "Barrels of lamp oil"]);
    await gm.select("Corvin");
    await press(gm, await openTable(gm), "Attack everyone in Courtyard");
    await expect(gm.window("Attack a zone")).toContainText("Brenna, Sellsword, and Bandit");
    await choose(gm.window("Attack a zone"), "With", "Grenade");
    await rollOn(gm, gm.window("Attack a zone"), 0);
    await gm.closeWindows();
    await expect(card(player)).toContainText("At everyone in Courtyard.");
    const [thrown] = table.messages().filter(({ type }) => type === "attack");
    expect(thrown.system).toMatchObject({
      splits: false,
      targets: ["Brenna", "Sellsword", "Bandit"].map((name) => ({ name })),
    });
    expect(gear(table.actor("Corvin"), "Grenade").quantity).toBe(2);
    await gm.dice(Array(8).fill(0));
    await press(gm, card(gm), "Defend and apply for all");
    await rollOn(player, player.bar, 0, "Defend");
    await press(player, player.bar, /^Apply/);
    await press(gm, gm.bar, /^Apply/);
    const steps = table.messages().flatMap(({ type, system }) => (type === "attack" ? system.steps : []));
    expect(steps.filter(({ kind }) => kind === "applied").map(({ attack }) => attack)).toEqual([4, 4, 4]);
  });
});

test("the table window fits six characters", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, async () => {
    const source = game.actors.getName("Brenna").toObject();
    const more = { ...source.system.aspects[3], text: "Owes the harbour master a favour" };
    source.system.aspects[4] = { ...more, id: source.system.aspects[4]?.id ?? "fifth" };
    await game.actors.getName("Corvin").update({ system: { aspects: source.system.aspects } });
    await game.actors.getName("Brenna").update({ system: { aspects: source.system.aspects } });
    for (const name of ["Dame Ysolde of the Drowned Shire", "Edric", "Fenn", "Gwyn"]) {
      const { id } = await Actor.create({ ...source, name });
      await canvas.scene.createEmbeddedDocuments("Token", [{ name, actorId: id, actorLink: true }]);
    }
  });
  await layOutZones(gm, "Street", "Courtyard", "Stables");
  await addZoneAspect(gm, "Courtyard", "Barrels of lamp oil");
  const window = await openTable(gm);
  await window.getByRole("textbox", { name: "New aspect" }).fill("Pouring rain");
  await press(gm, window, "Add");
  await expect(button(window, /^Compel: /)).toHaveCount(6 * 5 + 2);
  await expect(window).toBeInViewport({ ratio: 1 });
  expect(await window.locator(".window-content").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expectAccessible(gm.page, "#sunder-table");
});
