import { isProtective, type Protective } from "../../documents/item";
import { actorAt, itemAt } from "../../documents/lookup";
import { mend } from "../../flows/gear/mend";
import { mendAll } from "../../flows/table/camp";
import { startRecovery, startRepair } from "../act";
import { campView } from "./camp-view";
import { LiveWindow, type Press } from "./live-window";

function onGear(act: (item: Protective, value: string) => unknown): (press: Press) => unknown {
  return ({ data: { row = "", value = "" } }) => {
    const item = itemAt(row);
    return item && isProtective(item) && act(item, value);
  };
}

const campWindow = new LiveWindow({
  name: "camp",
  width: 520,
  partials: [],
  view: campView,
  actions: {
    mendAll,
    mend: onGear((item) => mend([item])),
    repair: onGear((item, crafter) => startRepair(item, actorAt(crafter) ?? undefined)),
    treat({ data: { holder = "", id = "" } }) {
      const patient = actorAt(holder);
      return patient && startRecovery(patient, id);
    },
  },
});

export function openCamp(): Promise<void> {
  return campWindow.open();
}
