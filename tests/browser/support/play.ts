/** Moves of play. They serve the browser and the pageless table alike, so they import neither runner. */
import type { Locator } from "@playwright/test";
import { until } from "../../support/until.ts";
import type { Seat } from "./seat.ts";
import type { Table } from "./table.ts";

/** Four faces that add up to this. */
export function faces(sum: number) {
  return [0, 1, 2, 3].map((die) => (die < Math.abs(sum) ? Math.sign(sum) : 0)) as (-1 | 0 | 1)[];
}

/** The latest card that opens something, as against the short lines that announce outcomes. */
export function card(seat: Seat, title?: string) {
  return seat.cards
    .filter({ has: seat.page.getByRole("heading", { level: 4, name: title }).and(seat.page.locator(".sunder-card *")) })
    .last();
}

export function branch(seat: Seat, name: string, nth = 0) {
  return card(seat).getByRole("group", { name, exact: true }).nth(nth);
}

/** Opens the line of one of several targets. */
export async function openLine(seat: Seat, name: string, nth = 0) {
  const line = branch(seat, name, nth);
  const shut = line.locator('.opener[aria-expanded="false"]');
  if ((await shut.count()) > 0) await shut.click();
  await seat.table.settled();
  return line;
}

export function button(within: Locator, name: string | RegExp) {
  return within.getByRole("button", { name, exact: typeof name === "string" });
}

export async function press(seat: Seat, within: Locator, name: string | RegExp, options = {}) {
  await button(within, name).click(options);
  await seat.table.settled();
}

export async function treatBy(dialog: Locator, healer: string) {
  const select = dialog.getByLabel("Treated by");
  const labels = await select.getByRole("option").allTextContents();
  await select.selectOption({ label: labels.find((label) => label.startsWith(healer)) });
}

/** Presses a button that asks first, and says yes. */
export async function pressAndAgree(seat: Seat, within: Locator, name: string | RegExp) {
  await button(within, name).click();
  await press(seat, seat.window("Are you sure?"), "Yes");
}

/** Sets the scene for a test: gives a token's actor an item from a pack, equipped unless told otherwise. */
export async function give(gm: Seat, token: string, pack: string, name: string, system = {}, nth = 0) {
  await gm.evaluate(
    async ([token, pack, name, system, nth]) => {
      const item = (await game.packs.get(`fate-sunder.${pack}`).getDocuments()).find((each) => each.name === name);
      const equipped = ["stunt", "skill"].includes(item.type) ? {} : { equipped: true };
      const data = foundry.utils.mergeObject(item.toObject(), { system: { ...equipped, ...system } });
      const { actor } = canvas.tokens.placeables.filter((each) => each.name === token)[nth];
      await actor.createEmbeddedDocuments("Item", [data]);
    },
    [token, pack, name, system, nth],
  );
  await gm.table.settled();
}

/** Sets the scene for a test: changes the system data of a token's actor, and of its items by name. */
export async function arrange(gm: Seat, name: string, system: object, gear: object = {}, nth = 0) {
  await gm.evaluate(
    async ([name, system, gear, nth]) => {
      const { actor } = canvas.tokens.placeables.filter((token) => token.name === name)[nth];
      const items = Object.entries(gear).map(([name, system]) => ({ _id: actor.items.getName(name).id, system }));
      await actor.update({ system });
      await actor.updateEmbeddedDocuments("Item", items);
    },
    [name, system, gear, nth],
  );
  await gm.table.settled();
}

/** Sets the scene for a test: brings a combatant from the pack onto the board. */
export async function bring(gm: Seat, name: string, squares = [[7, 4]]) {
  await gm.evaluate(
    async ([name, squares]) => {
      const packed = (await game.packs.get("fate-sunder.combatants").getDocuments()).find((each) => each.name === name);
      const actor = game.actors.getName(name) ?? (await Actor.create(game.actors.fromCompendium(packed)));
      const prototype = { ...actor.toObject().prototypeToken, actorId: actor.id };
      await canvas.scene.createEmbeddedDocuments(
        "Token",
        squares.map(([x, y]) => ({ ...prototype, x: x * 100, y: y * 100 })),
      );
    },
    [name, squares],
  );
  await gm.table.settled();
}

/** Attacks from the token HUD, with dice that add up to `dice`. A target is a name, or a name and its number. */
export async function attack(
  seat: Seat,
  attacker: string,
  weapon: string,
  targets: (string | [string, number])[],
  dice: number,
  { modifiers = [] } = {},
) {
  for (const [index, target] of targets.entries()) {
    const [name, nth] = typeof target === "string" ? [target, 0] : target;
    await seat.target(name, nth, { add: index > 0 });
  }
  await seat.dice(faces(dice));
  const hud = await seat.openHud(attacker);
  // By key, since the fight bar may lie over a token near the top of the map.
  await button(hud, `${attacker}: attack with ${weapon}`).press([...modifiers, "Enter"].join("+"));
  await seat.table.settled();
}

export async function defend(seat: Seat, name: string, dice: number, nth = 0) {
  await seat.dice(faces(dice));
  await press(seat, branch(seat, name, nth), "Defend");
}

export async function apply(seat: Seat, name: string, nth = 0) {
  await press(seat, branch(seat, name, nth), /^Apply/);
}

/** Opens the picker on a party's roll. */
export async function picker(seat: Seat, name: string, opener = "Invoke") {
  await press(seat, card(seat).getByRole("group", { name: `Roll of ${name}` }), opener);
  const dialog = seat.window("Invoke an aspect");
  await dialog.waitFor();
  return dialog;
}

export async function invoke(seat: Seat, name: string, aspect: string, use = "+2") {
  const dialog = await picker(seat, name, use === "−2 damage" ? "Invoke for −2 damage" : "Invoke");
  await press(seat, dialog.getByRole("group", { name: aspect, exact: true }).last(), use);
}

export async function told(seat: Seat, text: string | RegExp) {
  const fits = (notice: string) => (typeof text === "string" ? notice.includes(text) : text.test(notice));
  if (await until(async () => (await seat.notifications()).some(fits), 15_000)) return;
  throw new Error(`${seat.user} was not told "${text}", but ${JSON.stringify(await seat.notifications())}.`);
}

/** The free invokes that one side has on a stored holder's aspect, or on all of them. */
export function freeInvokes(holder, side: "players" | "gm", id?: string): number {
  return holder.freeInvokes.filter(({ aspect }) => aspect === (id ?? aspect)).reduce((sum, row) => sum + row[side], 0);
}

export function points(table: Table, name: string): number {
  return table.actor(name).system.fatePoints.base;
}

export function pool(table: Table): number {
  return table.setting("table").pool;
}

export function gear(actor, name: string) {
  return actor.items.find((item) => item.name === name)?.system;
}

export function passing(holder): string[] {
  return Object.values<any>(holder.passingAspects ?? {}).map(({ kind, text }) => `${kind} ${text}`.trim());
}

export function statuses(actor): string[] {
  return actor.effects.flatMap((effect) => effect.statuses);
}

export async function gearTab(seat: Seat, name: string, nth = 0) {
  const sheet = await seat.openSheet(name, nth);
  await sheet.locator('.tabs [data-tab="gear"]').click();
  return sheet;
}

/** An attack and its defence, up to the point where the hit can be applied. */
export async function strike(
  attacking: Seat,
  attacker: string,
  weapon: string,
  defending: Seat,
  defender: string,
  dice: number,
  defenceDice = 0,
) {
  await attack(attacking, attacker, weapon, [defender], dice);
  await defend(defending, defender, defenceDice);
}

/** Attacks through the dialog, once `fill` has set it. */
export async function attackWith(
  seat: Seat,
  attacker: string,
  weapon: string,
  targets: (string | [string, number])[],
  dice: number,
  fill: (dialog: Locator) => Promise<unknown>,
) {
  await attack(seat, attacker, weapon, targets, dice, { modifiers: ["Shift"] });
  await fill(seat.window("Attack"));
  await press(seat, seat.window("Attack"), "Roll");
}

/** Rolls a skill through its dialog, once `fill` has set it. */
export async function rollWith(
  seat: Seat,
  name: string,
  skill: string,
  dice: number,
  fill: (dialog: Locator) => Promise<unknown>,
) {
  await press(seat, await seat.openSheet(name), `Roll ${skill}`, { modifiers: ["Shift"] });
  await fill(seat.window("Roll"));
  await seat.dice(faces(dice));
  await press(seat, seat.window("Roll"), "Roll");
  await seat.closeWindows();
}

/** Runs a script as a macro would, and waits for what follows from it. */
export async function run(seat: Seat, script: (argument: any) => unknown, argument?: unknown) {
  await seat.evaluate(
    new Function("argument", `return Promise.resolve((${script})(argument)).then(() => {})`) as any,
    argument,
  );
  await seat.table.settled();
}

/** Deals stress to a token with no roll. */
export function deal(gm: Seat, name: string, amount: number, harm = "physical") {
  const script = ([name, amount, harm]) =>
    game.system.api.dealStress(amount, { harm, targets: [canvas.scene.tokens.getName(name)] });
  return run(gm, script, [name, amount, harm]);
}

/** What the latest card's drop-down shows. */
export const chosen = (seat) =>
  card(seat)
    .getByRole("combobox")
    .evaluate((select) => select.options[select.selectedIndex].textContent);

export const addItems = (gm, name, ...items) =>
  run(gm, ([name, items]) => game.actors.getName(name).createEmbeddedDocuments("Item", items), [name, items]);

/** Brenna's Fight is +3, so dice of −1 fail against a difficulty of 3. */
export function spillOil(seat, dice) {
  return rollWith(seat, "Brenna", "Fight", dice, async (dialog) => {
    await dialog.getByLabel("Action").selectOption("Create an advantage");
    await dialog.getByLabel("Its name").fill("Spilt oil");
    await dialog.getByLabel("Difficulty").fill("3");
  });
}
