import type { Client } from "../support/headless.ts";
import { skillKeys } from "./cast.ts";
import type { Chance } from "./chance.ts";
import { click, myParties } from "./clicks.ts";

/** What the GM can start from the table window. */
export function* sceneOpenings(client: Client, chance: Chance) {
  const left = myParties(client);
  const draw = (count: number) => Array.from({ length: count }, () => left.splice(chance.below(left.length), 1)[0]);
  const skill = { key: skillKeys(client).dodge, name: "" };
  const hasDifficulties = chance.odds(0.3);
  const sides = [2, 1, 1].slice(0, chance.odds(0.25) ? 3 : 2).map((count) => {
    return { name: "", members: draw(count), difficulty: hasDifficulties ? chance.below(3) : null };
  });
  const contest = { title: "", skill, sides, needed: 1 + chance.below(3), mayYield: chance.odds(0.5), dangerous: true };
  const tasks = [chance.below(3), 0].slice(0, chance.odds(0.4) ? 2 : 1).map((count) => {
    return { text: "", skill, rollers: draw(count), difficulty: chance.pick([null, -2, -1, 2]) };
  });
  const secret = chance.odds(0.3);
  yield click("start a contest", 1, "table", (f) => f.postContest(contest));
  yield click("ask for a roll", 1.2, "table", (f) => f.postRequest("", tasks, secret));
}

const thrownBy = (client: Client) =>
  client.exports.throwDice({ skill: skillKeys(client).dodge, addends: [{ label: "", value: 1 }] });

export function* onRequest(client: Client, chance: Chance, card: string) {
  const { refused, data, closed, tasks, secret, finished } = client.exports.readRequest(card);
  if (refused || closed) return;
  if (secret) yield click("reveal a difficulty", 2, "table", (f) => f.concludeRequest({ card, how: "tell" }));
  if (finished) return;
  const [mine, value] = [myParties(client), chance.below(4) - 2];
  for (const [task, { id: rollId, rolls, total }] of tasks.entries()) {
    const { rollers } = data.tasks[task];
    const anyone = rollers.length + rolls.length === 0 && mine.length > 0 ? [chance.pick(mine)] : [];
    for (const by of [...rollers, ...anyone].filter(({ actor }) => !rolls.some((roll) => roll.by.actor === actor)))
      yield click("answer a request", 6, by.actor, async (f, at) =>
        f.answerRequest({ card, task, by, thrown: await thrownBy(at) }),
      );
    if (total === null) yield click("set a difficulty", 3, "table", (f) => f.setDifficulty({ card, rollId, value }));
  }
  yield click("finish a request", 1, "table", (f) => f.concludeRequest({ card, how: "finish" }));
}

function* onTurn(chance: Chance, card: string, exchange: number, { roll, advantage, forfeits }, members) {
  const [by, aim] = [chance.pick<any>(members), { text: "Short cut", difficulty: chance.below(4) - 1 }];
  const rolling = (aim) => async (f, at) => f.rollInContest({ card, exchange, by, aim, thrown: await thrownBy(at) });
  if (!roll && !advantage) yield click("advantage in a contest", 3, by.actor, rolling(aim));
  if (forfeits)
    yield click("yield an invoke", 2, advantage.by.actor, (f) => f.yieldInvoke({ card, rollId: advantage.id }));
  else if (!roll) yield click("roll in a contest", 6, by.actor, rolling(null));
}

export function* onContest(client: Client, chance: Chance, card: string) {
  const { refused, data, closed, marked, current, finished } = client.exports.readContest(card);
  if (refused || closed || finished) return;
  const { mark, result, twist, index } = marked.at(-1) ?? {};
  const [last, loser] = [{ card, exchange: index }, chance.below(data.sides.length)];
  if (mark) yield click("reopen an exchange", 0.4, "table", (f) => f.reopenExchange(last));
  if (mark) yield click("deal a margin", 0.4, "table", (f) => f.dealMargin({ ...last, loser }));
  if (result?.twist && !twist) yield click("twist", 5, "table", (f) => f.addTwist({ ...last, text: "Runaway cart" }));
  if (!current) return;
  const { index: exchange, turns } = current;
  for (const [place, turn] of turns.entries()) yield* onTurn(chance, card, exchange, turn, data.sides[place].members);
  const isComplete = turns.every(({ roll, forfeits }) => roll || forfeits);
  yield click("mark an exchange", isComplete ? 5 : 0.4, "table", (f) => f.markExchange({ card, exchange }));
  yield click("call a contest off", 0.15, "table", (f) => f.callOff({ card }));
}
