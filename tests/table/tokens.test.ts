import { readFileSync } from "node:fs";
import {
  apply,
  attack,
  bring,
  button,
  card,
  expect,
  give,
  invoke,
  press,
  run,
  strike,
  test,
  testIn,
  unfoldedTest,
} from "./support/index.ts";

const savedWorld = testIn({ snapshot: readFileSync(new URL("../worlds/format-1.json", import.meta.url), "utf8") });
const seen = (seat) =>
  seat.evaluate(() => canvas.tokens.placeables.filter((token) => token.visible && !token.isOwner).length);

test("a player sees the foes through a character from the compendium", async ({ table }) => {
  expect(await seen(await table.seat("Player 1"))).toBe(4);
});

test("a new character, given to a player and placed, has sight and a name on hover", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 3");
  await run(gm, async () => void (await Actor.create({ name: "Ash", type: "character" })));
  const actors = await gm.sidebar("Actors");
  await press(gm, actors, "Ownership of Ash");
  await gm.window("Ownership").getByRole("combobox", { name: "Player 3" }).selectOption({ label: "Owner" });
  await press(gm, gm.window("Ownership"), "Save Changes");
  expect(await seen(player)).toBe(0);

  await gm.drag(button(actors, "Ash"), gm.page.locator("#board"));
  expect(await seen(player)).toBe(5);
  expect(table.token("Ash")).toMatchObject({ actorLink: true, displayName: 30, disposition: 1 });
});

test("copies of a foe are numbered, whether it is new or from the compendium", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, async () => void (await Actor.create({ name: "Wolf", type: "mob" })));
  const actors = await gm.sidebar("Actors");
  for (const name of ["Wolf", "Wolf", "Bandit"]) await gm.drag(button(actors, name), gm.page.locator("#board"));
  for (const name of ["Wolf (1)", "Wolf (2)", "Bandit (3)"]) expect(table.token(name).sight.enabled).toBe(false);
});

test("a new actor is outfitted even if its creation data comes with every default filled in", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, async () => {
    await Actor.create(new Actor.implementation({ name: "Filled", type: "character" }).toObject());
    await Actor.create({ name: "Chosen", type: "character", prototypeToken: { actorLink: false } });
    await Actor.create({ ...game.actors.getName("Chosen").toObject(), name: "Copy" });
  });
  expect(table.actor("Filled").prototypeToken).toMatchObject({ actorLink: true, sight: { enabled: true } });
  expect(table.actor("Filled").system.aspects).toHaveLength(5);
  expect(table.actor("Filled").items.length).toBeGreaterThan(10);
  for (const name of ["Chosen", "Copy"]) expect(table.actor(name).prototypeToken.actorLink).toBe(false);
  expect(table.actor("Copy").items).toHaveLength(table.actor("Chosen").items.length);
});

savedWorld("an older world's characters and their placed tokens are offered sight", async ({ table }) => {
  const player = await table.seat("Player 1");
  expect(await seen(player)).toBe(0);
  const gm = await table.seat("Gamemaster");
  await expect(gm.window("Characters without sight")).toContainText("Brenna");
  await press(gm, gm.window("Characters without sight"), "Give them sight");
  expect(await seen(player)).toBeGreaterThan(0);
  expect(table.actor("Brenna").prototypeToken.sight.enabled).toBe(true);
  expect(table.token("Sellsword").sight.enabled).toBe(false);
});

savedWorld("an offer of sight that is closed changes nothing and does not come back", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await press(gm, gm.window("Characters without sight"), "Close Window");
  await gm.reload();
  await expect(gm.window("Characters without sight")).toHaveCount(0);
  expect(table.token("Brenna").sight.enabled).toBe(false);
});

test("a renamed actor's tokens and new cards follow, unless a token was named apart", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await run(player, async () => void (await game.actors.getName("Brenna").update({ name: "Bryn" })));
  await attack(player, "Bryn", "Longsword", ["Sellsword"], 0);
  await expect(card(gm)).toContainText("Bryn");
  expect(table.actor("Bryn").prototypeToken.name).toBe("Bryn");

  await run(gm, async () => {
    const [first, second] = canvas.scene.tokens.filter(({ name }) => name === "Bandit");
    await first.update({ name: "Stranger" });
    await second.update({ name: "Bandit (2)" });
    await game.actors.getName("Bandit").update({ name: "Thug" });
  });
  expect([table.tokenActor("Stranger").name, table.tokenActor("Thug (2)").name]).toEqual(["Thug", "Thug"]);
  await run(gm, async () => void (await canvas.scene.tokens.getName("Thug (2)").actor.update({ name: "Rolf" })));
  expect(table.tokenActor("Rolf (2)").name).toBe("Rolf");
});

test("without token vision a player needs no sight", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, async () => void (await canvas.scene.update({ tokenVision: false })));
  expect(await seen(await table.seat("Player 3"))).toBe(5);
});

test("a character that comes with its own aspects and token picture, as an import does, gets sight", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, async () => {
    const prototypeToken = { actorLink: true, texture: { src: "zird.webp" } };
    await Actor.create({ name: "Zird", type: "character", prototypeToken, system: { aspects: [{ text: "Wizard" }] } });
  });
  expect(table.actor("Zird").prototypeToken).toMatchObject({ sight: { enabled: true }, texture: { src: "zird.webp" } });
});

unfoldedTest(
  "token bars follow damage and points, on linked and unlinked tokens, and one of three copies is hurt alone @v14",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await bring(gm, "Bandit");
    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Brenna")
        .update({ bar2: { attribute: "bars.fatePoints" } })
        .then(() => {}),
    );
    await strike(gm, "Brenna", "Longsword", gm, "Bandit", -1);
    await invoke(gm, "Brenna", "My mother's longsword");
    await apply(gm, "Bandit");
    const bars = await gm.evaluate(() =>
      canvas.scene.tokens
        .filter(({ name }) => ["Brenna", "Bandit"].includes(name))
        .map((token) =>
          ["bar1", "bar2"]
            .map((bar) => token.getBarAttribute(bar))
            .map(({ value, max }) => `${value}/${max}`)
            .join(" "),
        ),
    );
    expect(bars).toEqual(["3/3 2/3", "1/2 0/1", "2/2 1/1", "2/2 1/1"]);
    expect(table.actor("Bandit").system).toMatchObject({ marks: { physical: [] } });
  },
);

test("a token's bars follow a write to an item alone @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, () => canvas.scene.tokens.getName("Brenna").update({ bar2: { attribute: "bars.shield" } }));
  const before = await gm.token("Brenna").innerHTML();
  await give(gm, "Brenna", "shields", "Buckler");
  expect(await gm.token("Brenna").innerHTML()).not.toBe(before);
});
