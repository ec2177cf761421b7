import { expect, test } from "vitest";
import { utils } from "../../practice/client/foundry-utils.ts";

test("mergeObject merges objects, replaces arrays and heeds its options", () => {
  const original = () => ({ a: { b: 1, list: [1, 2] } });
  expect(utils.mergeObject(original(), { "a.list": [3], c: 1 })).toEqual({ a: { b: 1, list: [3] }, c: 1 });
  expect(utils.mergeObject(original(), { "a.b": 2, c: 1 }, { overwrite: false, insertKeys: false })).toEqual(
    original(),
  );
  expect(utils.mergeObject(original(), { "a.-=list": null }, { performDeletions: true })).toEqual({ a: { b: 1 } });
  const kept = original();
  utils.mergeObject(kept, { "a.b": 2 }, { inplace: false });
  expect(kept).toEqual(original());
});

test.each([
  ["1.10", "1.9", true],
  ["1.9", "1.10", false],
  ["1.2", "1.2", false],
  ["1.2.1", "1.2", true],
  ["1.b", "1.a", true],
])("is %s newer than %s: %s", (version, than, isNewer) => {
  expect(utils.isNewerVersion(version, than)).toBe(isNewer);
});

test("a semaphore runs one task at a time, and goes on after a failure", async () => {
  const semaphore = new utils.Semaphore(1);
  const steps = [];
  const task = async (name) => {
    steps.push(`${name} starts`);
    await Promise.resolve();
    steps.push(`${name} ends`);
    if (name === "A") throw new Error("Failed");
  };
  const results = await Promise.allSettled([semaphore.add(task, "A"), semaphore.add(task, "B")]);
  expect(steps).toEqual(["A starts", "A ends", "B starts", "B ends"]);
  expect(results.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
});
