/** Each check must be able to fail. */
import { expect, test } from "vitest";
import { failureOf, playWorld } from "./play.ts";
import { actorOn, itemOn, scene, uuidOf } from "./scene.ts";

const CAPTAIN = uuidOf("Captain");
const captain = (gm, changes) => actorOn(gm, "Captain").update({ system: changes });
const brenna = (gm, changes) => actorOn(gm, "Brenna").update({ system: changes });
const entryOf = (gm) => Object.entries<any>(actorOn(gm, "Brenna").system.ledger.entries)[0];
const receiptOf = (gm) => actorOn(gm, "Captain").toObject().system.receipts[0];

function copySword(gm) {
  const sword = itemOn(gm, "Brenna sword");
  const flags = { "fate-sunder": { arriving: { from: sword.uuid, to: "", user: "" } } };
  return actorOn(gm, "Dara").createEmbeddedDocuments("Item", [{ ...sword.toObject(), flags }]);
}

/** The GM's client goes deaf, or it would put the ledger right at once. */
function misbook(gm, change) {
  gm.pause();
  void brenna(gm, { ledger: { entries: { [entryOf(gm)[0]]: { change } } } });
}

test.each([
  [/hits: Captain has mental marks \[0\]/, (gm) => captain(gm, { marks: { mental: [0] } })],
  [/hits: Captain has on Captain shield/, (gm) => itemOn(gm, "Captain shield").update({ "system.lost": 1 })],
  [/hits: Captain has consequences/, (gm) => captain(gm, { consequences: [{ slot: "severe" }] })],
  [/hits: Captain has fallen 1/, (gm) => captain(gm, { fallen: 1 })],
  [/hits: Captain has two receipts/, (gm) => captain(gm, { receipts: [receiptOf(gm), receiptOf(gm)] })],
  [/hits: Captain lost a receipt/, (gm) => captain(gm, { receipts: [] })],
  [/points: Brenna gained 2 points from no card/, (gm) => brenna(gm, { fatePoints: { base: 5 } })],
  [/points: invoke \w+ cost 0/, (gm) => misbook(gm, 0)],
  [/points: Brenna spent a point that was not there/, (gm) => misbook(gm, -4)],
  [/items: Brenna sword is lost/, (gm) => itemOn(gm, "Brenna sword").delete()],
  [/items: Brenna sword is doubled/, copySword],
  [/agreement: Gamemaster does not have Brenna as stored/, (gm) => misbook(gm, 0)],
  [/agreement: .* read a card apart/, (gm) => gm.game.messages.contents[0].updateSource({ "system.splits": true })],
  [/errors: Gamemaster logged: .*Broken/, (gm) => gm.global.console.error(new Error("Broken"))],
  [/errors: Gamemaster was shown/, (gm) => captain(gm, { counted: { period: "never" } })],
])("a sabotaged world fails with %s", async (fault, sabotage) => {
  const { clients, attack, settled, faults } = await scene("Player 1");
  const [gm] = clients;
  const id = await attack();
  const aspect = actorOn(gm, "Brenna").system.aspects[0].id;
  await settled(gm.exports.invoke(id, uuidOf("Brenna"), { holder: uuidOf("Brenna"), aspect, use: "bonus" }));
  await settled(gm.exports.applyHit(id, CAPTAIN));
  expect(faults()).toEqual([]);
  await settled(sabotage(gm));
  expect(faults().join("\n")).toMatch(fault);
});

test("a flow that leaves gear out of a hit's write is caught, and the failure names its seed", async () => {
  const played = await playWorld(7, ({ global }) =>
    global.Hooks.on("preUpdateActor", (_actor, changes) => void delete changes.items),
  );
  expect(failureOf(played)).toMatch(/--seed 7\n {2}hits: /);
});
