import { confirmPress } from "../foundry/dialogs";
import { refuse, type Done } from "../foundry/refusal";
import { viewedScene } from "../foundry/user";
import { adjustFatePoints, adjustFreeInvokes, removePassingAspect, saveAspect } from "../play/adjust";
import { postAspect } from "../play/aspects";
import { holderAt, uuidOf, type Holder } from "../play/holders";
import { zoneAt } from "../play/zones";
import { TABLE } from "../rules/fate/economy";
import { removeCountdown, saveCountdown } from "./countdowns";
import { compelWith, draftFrom, editAspect, startAspect, startCountdown } from "./entry-dialogs";
import { setPinned, type LabelSubject } from "./labels";
import { LiveWindow, type Press } from "./live-window";
import { useTool } from "./tools";
import { tableView } from "./view";

function onHolder(act: (holder: Holder, id: string, press: Press) => unknown): (press: Press) => unknown {
  return (press) => {
    const holder = holderAt(press.data.holder ?? "");
    return holder && act(holder, press.data.id ?? "", press);
  };
}

/** The field is emptied at once, so that a second press adds nothing, and filled again if the aspect is not taken. */
async function addTypedAspect({ target }: Press): Promise<unknown> {
  const form = target.closest("form");
  const field = form?.querySelector("input");
  if (!form || !field?.value.trim()) return field?.focus();
  const draft = draftFrom(new FormData(form));
  field.value = "";
  let outcome: unknown = draft;
  try {
    return (outcome = await saveAspect(TABLE, draft));
  } finally {
    if (outcome) field.value ||= draft.text ?? "";
  }
}

async function pin(subject: LabelSubject, pinned: boolean): Promise<Done> {
  const scene = viewedScene();
  return scene ? setPinned(scene, subject, pinned) : refuse("noScene");
}

const tableWindow = new LiveWindow({
  name: "table",
  width: 720,

  view: tableView,
  actions: {
    tool: ({ data }) => useTool(data.value),
    points: onHolder((holder, _id, { data }) =>
      adjustFatePoints({ holder: uuidOf(holder), value: Number(data.value) }),
    ),
    addTypedAspect,
    addAspect: ({ data }) => startAspect(data.zone),
    pinAspect: ({ data: { id = "" }, on }) => pin({ aspect: id, zone: "" }, on),
    keepAspect: ({ data: { id = "" }, on }) => saveAspect(TABLE, { map: on ? (viewedScene()?.id ?? "") : "" }, id),
    pinZone: ({ data, on }) => pin({ aspect: "", zone: zoneAt(data.zone)?.id ?? "" }, on),
    attackZone: async ({ data: { zone = "" } }) => (await import("./zones")).askZoneAttack(zone),
    editAspect: onHolder(editAspect),
    hideAspect: onHolder((holder, id, { on }) => saveAspect(holder, { hidden: on }, id)),
    removeAspect: onHolder(
      async (holder, id, { target }) =>
        (await confirmPress(target)) && removePassingAspect({ holder: uuidOf(holder), id }),
    ),
    spend: onHolder((holder, id, { data }) =>
      adjustFreeInvokes({ holder: uuidOf(holder), id, side: data.value === "gm" ? "gm" : "players", change: -1 }),
    ),
    compel: onHolder(compelWith),
    postAspect: onHolder(postAspect),
    editCountdown: ({ data }) => startCountdown(data.id),
    tick: ({ data: { id = "", ticks } }) => saveCountdown({ ticks: Number(ticks) }, id),
    hideCountdown: ({ data: { id = "" }, on }) => saveCountdown({ hidden: on }, id),
    removeCountdown: async ({ data: { id = "" }, target }) => (await confirmPress(target)) && removeCountdown({ id }),
  },
});

export function openTable(): Promise<void> {
  return tableWindow.open();
}
