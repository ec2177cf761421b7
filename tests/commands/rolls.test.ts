import { expect, test } from "vitest";
import { scene, uuidOf } from "./scene.ts";

const aspectOf = (name: string, text: string) => ({ holder: uuidOf(name), aspect: (name + text).padEnd(16, "0") });
const paid = { use: "bonus", payment: "paid", thrown: null };

test("an aspect is paid for once a roll, a reroll stays, and so does an invoke that a hit rests on", async () => {
  const { flows, attack, apply, system, thrown } = await scene();
  const card = await attack("Brenna", "Captain");
  const on = { card, rollId: card, ...paid };
  const [bold, hunted] = [aspectOf("Brenna", "Bold"), aspectOf("Brenna", "Hunted")];
  expect(await flows.invoke({ ...on, ...bold })).toBeUndefined();
  expect(await flows.invoke({ ...on, ...bold })).toHaveProperty("refused");
  expect(await flows.invoke({ ...on, ...hunted, use: "reroll", thrown: await thrown(0) })).toBeUndefined();
  const [bonus, reroll] = flows.readExchange(card).roll.invokes;
  expect(await flows.takeBack({ ...on, invoke: reroll.id })).toHaveProperty("refused");
  expect(await apply(card, "Captain")).toBeUndefined();
  expect(await flows.takeBack({ ...on, invoke: bonus.id })).toHaveProperty("refused");
  expect(system("Brenna").fatePoints.base).toBe(1);
});

test("example 9: each paid hostile invoke pays its point once, as the conflict ends", async () => {
  const { flows, attack, system } = await scene();
  const card = await attack("Captain", "Brenna");
  for (const text of ["Bold", "Hunted"])
    await flows.invoke({ card, rollId: card, ...paid, ...aspectOf("Brenna", text) });
  expect([flows.table().pool, system("Brenna").fatePoints.base, system("Brenna").owed]).toEqual([2, 3, 2]);
  for (const conflict of [0, 1].map((later) => flows.table().conflict + later)) {
    expect(await flows.end({ ending: "conflict", conflict, present: 4 })).toBeUndefined();
    expect([system("Brenna").fatePoints.base, system("Brenna").owed]).toEqual([5, 0]);
  }
});

test("a bystander cannot defend, and a target defends once", async () => {
  const { flows, attack, party } = await scene();
  const card = await attack("Brenna", "Captain");
  for (const name of ["Dara", "Captain"]) await flows.defend(card, party(name), { skill: "fight" });
  expect(flows.readExchange(card).steps.map(({ by, skill }) => `${by.name} ${skill}`)).toEqual([
    "Brenna fight",
    "Captain athletics",
  ]);
});

test("in a contest a side rolls once, and only its own help it", async () => {
  const { flows, party, thrown } = await scene();
  const sides = [["Brenna", "Corvin"], ["Captain"]].map((names) => ({
    name: "",
    members: names.map(party),
    difficulty: null,
  }));
  const skill = { key: "athletics", name: "" };
  await flows.postContest({ title: "", skill, sides, needed: 3, mayYield: false, dangerous: false });
  const card = flows.currentCards().at(-1).id;
  for (const [name, value] of Object.entries({ Dara: 9, Brenna: 2, Corvin: 9 }))
    await flows.rollInContest({ card, exchange: 0, by: party(name), aim: null, thrown: await thrown(value) });
  const rolled = () => flows.readContest(card).current.turns[0].roll;
  for (const name of ["Corvin", "Corvin", "Captain", "Brenna"])
    await flows.help({ card, rollId: rolled().id, helper: party(name) });
  expect(rolled().total).toBe(3);
});

test("those who are asked roll once each, and an open task goes to the first", async () => {
  const { flows, party, thrown } = await scene();
  const task = (rollers) => ({ text: "", skill: { key: "athletics", name: "" }, rollers, difficulty: 1 });
  await flows.postRequest("", [task([party("Brenna")]), task([])], false);
  const card = flows.currentCards().at(-1).id;
  for (const [name, task, value] of [
    ["Dara", 0, 9],
    ["Brenna", 0, 1],
    ["Brenna", 0, 9],
    ["Dara", 1, 2],
    ["Corvin", 1, 9],
  ] as const)
    await flows.answerRequest({ card, task, by: party(name), thrown: await thrown(value) });
  expect(flows.readRequest(card).tasks.map(({ rolls }) => rolls.map(({ total }) => total))).toEqual([[1], [2]]);
});

test("in a challenge the GM invokes on a task that was not rolled last", async () => {
  const { flows, party, thrown } = await scene();
  const names = ["Brenna", "Dara"];
  const task = (name) => ({ text: "", skill: { key: "athletics", name: "" }, rollers: [party(name)], difficulty: 1 });
  await flows.postRequest("", names.map(task), false);
  const card = flows.currentCards().at(-1).id;
  for (const [task, name] of names.entries())
    await flows.answerRequest({ card, task, by: party(name), thrown: await thrown(2) });
  expect(await flows.invoke({ card, rollId: "task-0", ...paid, ...aspectOf("Brenna", "Hunted") })).toBeUndefined();
  expect(flows.readRequest(card).tasks.map(({ total }) => total)).toEqual([3, 1]);
});
