import { button } from "./play.ts";

export const group = (within, name) => within.getByRole("group", { name, exact: true });
export const skills = (actor) => actor.items.filter(({ type }) => type === "skill");
export const ranked = (actor) =>
  Object.fromEntries(
    skills(actor)
      .filter(({ system }) => system.rank)
      .map(({ name, system }) => [name, system.rank]),
  );

export async function openSetup(gm) {
  await (await gm.openSettings()).getByRole("button", { name: /World set-up/ }).click();
  const editor = gm.window("World set-up");
  await editor.locator("details.more > summary").click();
  return editor;
}

export async function apply(table, editor) {
  await button(editor, "Apply").click();
  await editor.waitFor({ state: "hidden" });
  await table.settled();
}
