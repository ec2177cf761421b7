import { isProtective, type SunderItem } from "../../../documents/item";
import { markGearBox } from "../../../flows/editing/boxes";
import type { Editable } from "../../../flows/editing/document";
import { mend } from "../../../flows/gear/mend";
import { report } from "../../../foundry/refusal";
import { startRepair } from "../../act";
import { clickOf, saveField, SHARED_ACTIONS, taken, type Actions, type AnySheet } from "../controls";

export { itemView } from "./view";

interface Sheet extends AnySheet {
  document: SunderItem;
}

const ACTIONS: Actions<Sheet> = {
  ...SHARED_ACTIONS,
  box: ({ sheet: { document }, on, data: { track = "", index } }) =>
    isProtective(document) && markGearBox(document, track, Number(index), on),
  repair: ({ sheet: { document } }) => isProtective(document) && startRepair(document),
  mend: ({ sheet: { document } }) => isProtective(document) && mend([document]),
};

export function clickOnItem(sheet: Sheet, event: PointerEvent, target: HTMLElement): Promise<void> {
  return report(ACTIONS[target.dataset.action ?? ""]?.(clickOf(sheet, event, target)));
}

export function saveControl(item: Editable, control: HTMLElement): Promise<boolean> {
  return taken(saveField(item, control));
}
