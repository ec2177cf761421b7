import { laidTable } from "../simulation/cast.ts";

export const uuidOf = (name: string) => `Actor.${name.padEnd(16, "0")}`;
export const actorOn = (client, name: string) => client.global.fromUuidSync(uuidOf(name));
export const itemOn = (client, name: string) => actorOn(client, name.split(" ")[0]).items.getName(name);
export const tokenOn = (client, name: string) => client.game.scenes.contents[0].tokens.getName(name);

/** The simulation's cast, with the GM seated and no page. Every die comes up blank. */
export async function scene(options = {}) {
  const table = await laidTable({ entry: "tests/commands/system.ts", ...options });
  const seat = async (user: string) => {
    const client = await table.join(user);
    client.global.CONFIG.Dice.randomUniform = () => 0.5;
    await table.settle();
    return client;
  };
  const gm = await seat("Gamemaster");
  const flows = gm.exports;
  const party = (name: string) => flows.partyOf(tokenOn(gm, name).actor, tokenOn(gm, name));
  return {
    ...{ table, gm, flows, seat, party },
    system: (name: string) => tokenOn(gm, name).actor.system,
    thrown: (value: number) => flows.throwDice({ skill: "athletics", addends: [{ label: "athletics", value }] }),
    /** The target defends, and is hit by three shifts. Gives the card's id. */
    async attack(by: string, target: string, given = {}): Promise<string> {
      const { actor } = tokenOn(gm, by);
      const targets = [tokenOn(gm, target)];
      const { id } = await flows.attack(actor, flows.attacksOf(actor)[0].source, { targets, ...given });
      await flows.defend(id, party(target), { skill: "athletics" });
      return id;
    },
    /** Takes the plan that the card starts on. */
    apply(card: string, target: string) {
      const found = flows.readDefending(card, party(target).actor);
      return flows.applyHits(found.exchange, [flows.suggestedTaking(found, found.branch.clash)]);
    },
  };
}
