import { button } from "../../browser/support/play.ts";
import { apply, openSetup } from "../../browser/support/world-setup.ts";

/** Opens the set-up on the preview of an edition, such as "condensed conditions". */
export async function previewEdition(gm, choice: string) {
  const editor = await openSetup(gm);
  await editor.getByRole("combobox", { name: "Edition" }).selectOption(choice);
  await gm.table.settled();
  await button(editor, "Preview").click();
  await button(editor, "Apply").waitFor();
  return editor;
}

export async function useEdition(gm, choice: string) {
  await apply(gm.table, await previewEdition(gm, choice));
  await gm.closeWindows();
  await gm.sidebar("Chat");
}
