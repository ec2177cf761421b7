import { Table } from "../support/headless.ts";

export const system = {
  manifest: {
    id: "sample",
    version: "1.0.0",
    primaryTokenAttribute: "health",
    documentTypes: { Actor: { hero: {} }, Item: { charm: {} } },
    languages: [
      { lang: "en", path: "a.json" },
      { lang: "en", path: "b.json" },
    ],
    packs: [{ name: "charms", label: "Charms", type: "Item" }],
  },
  translations: {
    "a.json": { Tired: "Tired", HERO: { FIELDS: { health: { value: { label: "Health" } } } } },
    "b.json": { "HERO.greeting": "Hail, {name}" },
  },
  packs: { "sample.charms": { Item: [{ _id: "acorn00000000000", name: "Acorn", type: "charm" }], Folder: [] } },
};

/** A GM and two players; the first player owns the hero, who holds a ring. */
export async function sampleTable(options = {}) {
  const table = new Table({ system, entries: ["tests/practice/sample-system.ts"], ...options });
  const [gm, owner, other] = [
    await table.join("Gamemaster"),
    await table.join("Player 1"),
    await table.join("Player 2"),
  ];
  const { id, uuid } = await gm.global.Actor.create({
    name: "Hero",
    type: "hero",
    ownership: { [owner.game.user.id]: 3 },
    items: [{ name: "Ring", type: "charm" }],
  });
  await table.settle();
  return { table, world: table.world, gm, owner, other, uuid, hero: (client) => client.game.actors.get(id) };
}

/** Collects the names of these hooks as they fire on a client. */
export function listen(client, ...hooks) {
  const heard = [];
  for (const hook of hooks) client.global.Hooks.on(hook, () => void heard.push(hook));
  return heard;
}
