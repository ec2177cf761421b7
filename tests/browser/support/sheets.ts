export const OWNERSHIP = { limited: 1, observer: 2, owner: 3 };
export const SHIELD = { name: "Kite", type: "shield", system: { equipped: true } };
export const MAIL = {
  name: "Mail",
  type: "armour",
  system: { class: "medium", equipped: true, wounds: { kind: "chain" } },
};
export const SWORD = {
  name: "Bastard sword",
  type: "weapon",
  system: { grip: "either", wounds: { sharpness: 1, heavy: true } },
};
export const ASPECTS = ["Bold", "Tired", "Lost"].map((text) => ({ id: text, text }));

/** The GM makes an actor called Ysolde, on whom every player has the given rights. */
export async function make(table, { type = "character", rights = "owner", items = [], ranks = {}, system = {} } = {}) {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(
    async ({ type, level, items, ranks, system }) => {
      const actor = await Actor.implementation.create({ name: "Ysolde", type, ownership: { default: level } });
      const ranked = actor.items.filter(({ name }) => name in ranks);
      await actor.update({ system, items: ranked.map(({ id, name }) => ({ _id: id, system: { rank: ranks[name] } })) });
      if (items.length > 0) await actor.createEmbeddedDocuments("Item", items);
    },
    { type, level: OWNERSHIP[rights], items, ranks, system },
  );
  return gm;
}

export const textbox = (within, name) => within.getByRole("textbox", { name, exact: true });
export const number = (within, name) => within.getByRole("spinbutton", { name, exact: true });
export const stored = (table) => table.actor("Ysolde").system;

export async function enter(table, control, text) {
  await control.fill(text);
  await control.press("Enter");
  await table.settled();
}

export async function press(table, control) {
  await control.click();
  await table.settled();
}

export async function itemSheet(gm, name) {
  await gm.evaluate(
    async (name) => void (await game.actors.getName("Ysolde").items.getName(name).sheet.render({ force: true })),
    name,
  );
  return gm.window(name);
}

export async function editing(table, system = { aspects: ASPECTS }) {
  const gm = await make(table, { system });
  const sheet = await gm.openSheet("Ysolde");
  await sheet.getByRole("button", { name: "Edit", exact: true }).click();
  return { gm, sheet };
}
