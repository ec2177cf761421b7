import { apply, attack, branch, expect, passing, run, strike, test } from "./support/index.ts";

/** Posts a message as a user's console could, with four dice of this face if it is to have a roll. */
async function forge(seat, type: string, system: object, face?: number, bonus = 0) {
  if (face !== undefined) await seat.dice([face, face, face, face]);
  await seat.evaluate(
    async ([type, system, rolled, bonus]) => {
      const rolls = rolled ? [await new Roll(`4dF + ${bonus}`).evaluate()] : [];
      await ChatMessage.create({ type, system, rolls });
    },
    [type, system, face !== undefined, bonus],
  );
  await seat.table.settled();
}

const party = (table, name) => ({ actor: `Actor.${table.actor(name)._id}`, name });
const writesToOthers = (table, from) =>
  table.writes.slice(from).filter(({ documentName }) => documentName !== "ChatMessage");

/** Sends a command as a user's console could, and gives the key of its refusal. */
async function send(seat, command: object, deadline = Date.now() + 10_000) {
  const claim = seat.table.world.documents("Setting").findLast(({ value }) => value.includes('"kind":"claim"'));
  const request = {
    kind: "request",
    id: `x${Math.random()}`.replace(".", ""),
    to: JSON.parse(claim.value).tab,
    deadline,
    command,
  };
  await seat.evaluate((request) => {
    globalThis.refusal = undefined;
    game.socket.on("system.fate-sunder", ({ id, answer }) => id === request.id && (refusal = answer.refusal?.refused));
    game.socket.emit("system.fate-sunder", request);
  }, request);
  await seat.table.settled();
  return seat.evaluate(() => refusal);
}

test("a command in the name of an actor that its sender does not own is refused, and changes nothing", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const forger = await table.seat("Player 2");
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 2);
  const [{ _id: card, system, rolls }] = table.messages();
  const [[brenna], before] = [system.targets, table.world.log.length];
  const thrown = { skill: "fight", addends: system.steps[0].addends, roll: rolls[0], whisper: [], blind: false };
  const choice = { shield: [], armour: [], body: [], slots: [], giveUpShield: false, out: true };
  const id = "forged0000000001";
  const edit = (uuid, path, value) => ({ kind: "edit", changes: [{ uuid, assignments: [{ path, value }] }], saw: [] });
  const corvin = party(table, "Corvin").actor;

  for (const [command, refusal] of [
    [{ kind: "apply", card, hits: [{ actor: brenna.actor, forced: false, choice, names: [], shown: "" }] }, "notOwner"],
    [
      { kind: "invoke", card, rollId: card, holder: corvin, aspect: "x", use: "bonus", payment: "paid", thrown: null },
      "notOwner",
    ],
    [{ kind: "offerSpecial", card, target: brenna.actor }, "notOwner"],
    [
      {
        kind: "attack",
        id,
        by: brenna,
        source: "unarmed",
        targets: [],
        atShield: false,
        special: "open",
        splits: null,
        zone: "",
        thrown,
      },
      "notOwner",
    ],
    [{ kind: "concede", id, by: brenna }, "notOwner"],
    [{ kind: "fatePoints", holder: brenna.actor, value: -1 }, "notOwner"],
    [{ kind: "fatePoints", holder: "table", value: 5 }, "gmOnly"],
    [
      { kind: "passGear", item: `${brenna.actor}.Item.${table.item("Brenna", "Longsword")._id}`, name: "", to: corvin },
      "notOwner",
    ],
    [{ kind: "end", ending: "scene", conflict: 1, present: 0 }, "gmOnly"],
    [edit(brenna.actor, "system.fallen", 1), "notOwner"],
    [edit(corvin, "ownership.default", 3), "gmOnly"],
    [edit(`ChatMessage.${card}`, "system.steps", []), "gmOnly"],
    [{ kind: "edit", changes: [{ uuid: corvin, deleted: true, assignments: [] }], saw: [] }, "gmOnly"],
    [
      {
        kind: "edit",
        changes: [{ uuid: `Actor.${id}`, created: { name: "Mine", type: "npc" }, assignments: [] }],
        saw: [],
      },
      "gmOnly",
    ],
  ])
    expect(await send(forger, command), JSON.stringify(command)).toBe(refusal);
  expect(table.world.log.slice(before)).toEqual([]);
});

test("nonsense is refused or ignored, a command that is too late never runs, and play goes on", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const forger = await table.seat("Player 2");
  const [holder, before] = [party(table, "Corvin").actor, table.world.log.length];
  for (const command of [
    { kind: "dance" },
    { kind: "constructor" },
    { kind: "fatePoints", holder, value: "many" },
    { kind: "fatePoints", holder, value: 1e9 },
    { kind: "saveAspect", holder, id: "a.b", isNew: true, change: { text: "Dotted" } },
    { kind: "edit", changes: [{ uuid: holder, assignments: [{ path: "system.__proto__.x", value: 1 }] }], saw: [] },
  ])
    expect(await send(forger, command), JSON.stringify(command)).toBe("badCommand");
  expect(await send(forger, { kind: "fatePoints", holder, value: 1 }, Date.now() - 1)).toBe("noAnswer");
  await run(forger, () =>
    [null, 7, "hit", { kind: "request" }].forEach((data) => game.socket.emit("system.fate-sunder", data)),
  );
  expect(table.world.log.slice(before)).toEqual([]);

  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 1);
  await apply(gm, "Brenna");
  expect(table.hits("Brenna")).toHaveLength(1);
});

test("stress with no roll, an attack in another's name and a gift of another's gear are refused on every seat", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const forger = await table.seat("Player 2");
  const [corvin, targets] = [party(table, "Corvin"), [party(table, "Sellsword")]];
  const [before, counts] = [table.writes.length, { conflict: 1, scene: 1 }];
  for (const by of [{ actor: "table" }, corvin])
    await forge(forger, "attack", { ...counts, by, targets, dealt: 99, label: "Meteor" });
  await forge(forger, "attack", { ...counts, by: party(table, "Brenna"), targets, label: "Longsword" }, 1);
  await expect(gm.cards.filter({ hasText: "This card does not count" })).toHaveCount(3);

  const uuid = `${targets[0].actor}.Item.${table.item("Sellsword", "Longsword")._id}`;
  await forge(forger, "handover", { ...counts, by: corvin, items: [{ uuid, name: "Longsword" }] });
  expect(
    await send(forger, {
      kind: "claim",
      card: table.messages().at(-1)._id,
      item: uuid,
      by: { token: "", hidden: false, ...corvin },
    }),
  ).toBe("itemGone");
  await expect(gm.cards.getByRole("button", { name: /Apply|Defend|Claim/ })).toHaveCount(0);
  expect(writesToOthers(table, before)).toEqual([]);
});

for (const [what, change] of Object.entries({
  "their dice": ({ steps: [roll, ...rest] }) => ({ steps: [{ ...roll, dice: [1, 1, 1, 1] }, ...rest] }),
  "the defence": ({ steps: [roll] }) => ({ steps: [roll] }),
  "what it has moved": () => ({ transfers: [{ kind: "points", holder: "table", change: 2 }] }),
})) {
  test(`a player who edits ${what} on a card that was answered voids it, for good`, async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const player = await table.seat("Player 1");
    await strike(player, "Brenna", "Longsword", gm, "Sellsword", -2);
    const before = table.writes.length;
    const edit = (system) => run(player, (system) => game.messages.contents[0].update({ system }), system);
    await edit(change(table.messages()[0].system));
    await expect(gm.cards.first()).toContainText("This card does not count");
    await edit({ status: "open" });
    await gm.reload();
    await expect(gm.cards.first()).toContainText("This card does not count");
    expect(writesToOthers(table, before)).toEqual([]);
  });
}

test("a card whose data a player replaces whole is void too @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await strike(player, "Brenna", "Longsword", gm, "Sellsword", -2);
  const { system } = table.messages()[0];
  system.steps[0].dice = [1, 1, 1, 1];
  await run(player, (system) => game.messages.contents[0].update({ system }, { recursive: false }), system);
  await expect(gm.cards.first()).toContainText("This card does not count");
});

test("steps that a player wrote for another while no GM was there void the card", async ({ table }) => {
  const player = await table.seat("Player 1");
  await attack(player, "Brenna", "Longsword", ["Sellsword"], 0);
  const [{ system }] = table.messages();
  const defence = { ...system.steps[0], id: "forged", by: system.targets[0], side: "gm", dice: [-1, -1, -1, -1] };
  await run(player, (steps) => game.messages.contents[0].update({ system: { steps } }), [...system.steps, defence]);
  await expect((await table.seat("Gamemaster")).cards.first()).toContainText("This card does not count");
});

test("a flag that a module sets on a player's card, or Foundry's own Reveal, leaves it in play", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.rollMode("Private GM Roll");
  await strike(player, "Brenna", "Longsword", gm, "Sellsword", 0);
  await run(player, () => game.messages.contents[0].update({ flags: { module: { seen: true } }, whisper: [] }));
  await gm.reload();
  await expect(branch(gm, "Sellsword")).toContainText("Tie");
  expect(passing(table.actor("Brenna").system)).toEqual(["boost"]);
});

test("malformed messages of every type do not stop the log, before or after a reload", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const forger = await table.seat("Player 2");
  const nowhere = [
    {},
    { actor: "Actor.missing000000000", token: "Scene..Token" },
    { actor: "Compendium.a.b.Actor.c.Item.d" },
    party(table, "Corvin"),
  ];
  for (const type of Object.keys(table.world.system.manifest.documentTypes.ChatMessage)) {
    await forger.evaluate(
      async ([type, parties]) => {
        const odd = (by) => ({
          by,
          roller: by,
          target: by,
          targets: [by, {}],
          conflict: 1,
          scene: 1,
          steps: [{ kind: "roll", by }, {}],
          items: [{ uuid: "Actor" }],
          subject: type === "check" ? { holder: "__proto__" } : "",
        });
        await ChatMessage.createDocuments(parties.map((by) => ({ type, system: odd(by) })));
      },
      [type, nowhere],
    );
  }
  await gm.reload();
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 1);
  await apply(gm, "Brenna");
  expect(table.actor("Brenna").system.marks.physical).toEqual([0]);
  await expect(gm.cards.filter({ hasText: "cannot be read" })).toHaveCount(0);
});
