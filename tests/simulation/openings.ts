import type { Client } from "../support/headless.ts";
import { isGear, playerId, PRESENT, skillKeys, tokensOn } from "./cast.ts";
import type { Chance } from "./chance.ts";
import { click, type Click } from "./clicks.ts";
import { RULESETS } from "./editions.ts";
import { sceneOpenings } from "./scene-clicks.ts";

/** Finds a document on the client that presses the button, and does nothing if it has gone there. */
const on =
  (uuids: string[], act) =>
  async (flows, { global }: Client) => {
    const found = uuids.map((uuid) => global.fromUuidSync(uuid));
    return found.includes(null) ? { refused: "gone" } : act(flows, ...found);
  };

function attack(chance: Chance, { actor }, others): Click {
  const count = chance.pick([0, 1, 1, 1, 1, 2, 3]);
  // Blows fall on one figure more than chance would have it, so that hits on it race.
  const target = () => (chance.odds(0.3) ? others[0] : chance.pick<any>(others)).uuid;
  const targets = [...new Set(Array.from({ length: count }, target))];
  const options = {
    special: targets.length === 1 && chance.odds(0.15) ? "declared" : chance.pick(["open", "open", "waived"]),
    splits: chance.odds(0.15),
    modifier: chance.below(3) - 1,
  };
  const press = (f, attacker, ...tokens) =>
    f.attack(attacker, f.attacksOf(attacker)[0].source, { ...options, targets: tokens });
  return click("attack", 8, actor.uuid, on([actor.uuid, ...targets], press));
}

function* withGear(client: Client, chance: Chance, { actor }, other) {
  const gear = actor.items.filter(isGear);
  const item = chance.pick<any>(gear);
  const broken = gear.find(({ system }) => system.sundered);
  const { uuid } = actor;
  if (broken)
    yield click(
      "roll a repair",
      4,
      uuid,
      on([broken.uuid], (f, piece) => f.rollRepair(piece)),
    );
  const fired = gear.find(({ system }) => system.fired > 0);
  if (fired) yield click("reload a weapon", 4, uuid, (f) => f.reload({ item: fired.uuid }));
  if (!item) return;
  const equipped = !item.system.equipped;
  yield click(
    "equip",
    equipped ? 1.5 : 0.3,
    uuid,
    on([item.uuid], (f, piece) => f.setEquipped(piece, equipped)),
  );
  if (other.actor.type === "character")
    yield click(
      "give",
      0.6,
      uuid,
      on([item.uuid, other.actor.uuid], (f, piece, to) => f.offerGear(piece, to)),
    );
  // Whoever presses it drops the item on an actor of their own, so two owners may send it two ways.
  const drop = async (f, presser: Client) => {
    const to = chance.pick<any>(tokensOn(presser).filter((token) => token.actor.isOwner))?.actor;
    return on([item.uuid], (_, piece) => (to ? f.receiveItem(to, piece) : { refused: "gone" }))(f, presser);
  };
  if (client.game.user.isGM || chance.odds(0.5)) yield click("move", 1.2, uuid, drop);
}

export const ending = (ending: string) => (f) => f.end({ ending, conflict: f.table().conflict, present: PRESENT });

/** What is done on a sheet or in the table window while hits land. */
function* byHand(chance: Chance, { actor }) {
  const { uuid, type, system } = actor;
  const [box, text, taken] = [chance.below(2), `Typed ${chance.below(1e9)}`, chance.pick<any>(system.consequences)];
  const value = chance.pick([1, 1, -1]);
  yield click(
    "tick a box",
    0.8,
    uuid,
    on([uuid], (f, one) => f.setMember(one, "system.marks.physical", box, true)),
  );
  if (type === "character") yield click("adjust points", 0.6, uuid, (f) => f.adjustFatePoints({ holder: uuid, value }));
  yield { ...click("add an aspect", 0.3, "table", (f) => f.saveAspect("table", { text })), typed: text };
  const rename = on([uuid], (f, one) => f.setEntry(one, "system.consequences", taken.id, { text }));
  if (taken) yield { ...click("name a consequence", 2, uuid, rename), typed: text };
}

function* asGM(chance: Chance, token) {
  const amount = 1 + chance.below(4);
  const [harm, ruleset] = [chance.pick(["physical", "mental"]), chance.pick(["stress", ...RULESETS])];
  yield click(
    "deal stress",
    0.4,
    "table",
    on([token.uuid], (f, one) => f.dealStress(amount, { targets: [one], harm })),
  );
  yield click(
    "loot",
    0.5,
    "table",
    on([token.uuid], (f, one) => f.postLoot([one])),
  );
  yield click("end conflict", 0.4, "table", ending("conflict"));
  yield click("new scene", 0.2, "table", ending("scene"));
  const [base, player] = [token.baseActor, playerId(1 + chance.below(4))];
  const ownership = { [player]: base.ownership[player] === 3 ? 0 : 3 };
  yield click(
    "change of owner",
    0.5,
    "table",
    on([base.uuid], (_, actor) => actor.update({ ownership }, { byHand: true })),
  );
  yield click("new game session", 0.2, "table", ending("session"));
  yield click("switch rules", 0.9, "table", (_, gm) => gm.game.settings.set("fate-sunder", "ruleset", ruleset));
}

/** What this user could start: from a sheet, or from the table window. */
export function openings(client: Client, chance: Chance): Click[] {
  const flows = client.exports;
  const standing = tokensOn(client).filter(({ actor: { system } }) => system.fallen < (system._source.size ?? 1));
  const token = chance.pick<any>(standing.filter(({ actor }) => actor.isOwner));
  const others = standing.filter((one) => one !== token);
  const other = chance.pick<any>(others);
  const forGM = client.game.user.isGM
    ? [...asGM(chance, chance.pick(tokensOn(client).contents)), ...sceneOpenings(client, chance)]
    : [];
  if (!token || !other) return forGM;

  const { uuid } = token.actor;
  const opponent = flows.partyOf(other.actor, other);
  const advantage = {
    ...{ skill: skillKeys(client).fight, purpose: "advantage" },
    ...(chance.odds(0.5)
      ? { opponent, subject: { holder: opponent.actor, id: "", text: "Cornered" } }
      : { difficulty: 2, subject: { holder: "table", id: "", text: "Smoke" } }),
  };
  const proposal = {
    target: opponent,
    aspect: "Hunted",
    stock: { key: "", gear: "" },
    complication: "They have found you.",
  };
  const compel = (f, by) => f.proposeCompel(by.type === "character" ? by : "table", proposal);
  return [
    attack(chance, token, others),
    click(
      "create an advantage",
      0.6,
      uuid,
      on([uuid], (f, by) => f.rollCheck(by, advantage)),
    ),
    click("compel", 0.8, uuid, on([uuid], compel)),
    click(
      "concede",
      0.25,
      uuid,
      on([uuid], (f, by) => f.concede(by)),
    ),
    ...withGear(client, chance, token, other),
    ...byHand(chance, token),
    ...forGM,
  ];
}
