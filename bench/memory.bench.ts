import type { CDPSession } from "@playwright/test";
import { expect, test } from "../tests/browser/support/index.ts";
import { record, written } from "./figure.ts";

/** Megabytes that survive a forced collection, the page's elements included. */
async function weighHeap(devtools: CDPSession): Promise<{ data: number; all: number }> {
  const chunks: string[] = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", keep);

  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let code = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (types[type][nodes[node + type]] === "code") code += nodes[node + size];
  }
  const all = usedSize + embedderHeapUsedSize;
  return { data: (all - code) / 1e6, all: all / 1e6 };
}

test("the heap", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const devtools = await gm.page.context().newCDPSession(gm.page);

  async function heapAfter(openings: number) {
    const shown = await gm.evaluate(async (openings) => {
      const actors = ["Brenna", "Corvin", "Sellsword"].map((name) => game.actors.getName(name));
      const documents = [...actors, actors[0].items.getName("Longsword")];
      let shown = 0;
      for (let opening = 0; opening < openings; opening++) {
        const { sheet } = documents[opening % documents.length];
        await sheet.render({ force: true });
        shown += Number(sheet.element.isConnected);
        await sheet.close();
      }
      return shown;
    }, openings);
    expect(shown).toBe(openings);
    await gm.drawn();
    return weighHeap(devtools);
  }

  const early = await heapAfter(100);
  const late = await heapAfter(900);
  const growth = (part: "data" | "all") => ({
    value: late[part] / early[part],
    unit: "×",
    detail: `${written(late[part])} / ${written(early[part])} MB`,
  });
  // The browser goes on compiling whatever runs often, which takes room and is no leak.
  record({ name: "Heap after 1,000 sheet openings, against 100", ...growth("data"), most: 1.1 });
  record({ name: "… with the code that the browser has compiled", ...growth("all") });
});
