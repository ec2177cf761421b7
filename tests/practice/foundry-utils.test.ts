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
