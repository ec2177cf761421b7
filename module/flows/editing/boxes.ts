import type { FateActor } from "../../documents/actor";
import type { Protective } from "../../documents/item";
import { edit, type Edit } from "./document";
import { editEntry } from "./entries";
import { setMember, withMember } from "./fields";

export function markBodyBox(actor: FateActor, track: string, index: number, marked: boolean): Edit {
  return setMember(actor, `system.marks.${track}`, index, marked);
}

export function markCustomBox(actor: FateActor, trackId: string, index: number, marked: boolean): Edit {
  return editEntry(actor, "system.customTracks", trackId, (track, tracks) =>
    tracks.with(tracks.indexOf(track), { ...track, marks: withMember(track.marks, index, marked) }),
  );
}

/** Armour is sundered once all its stress boxes are crossed. A shield with every box crossed is only full. */
export function markGearBox(gear: Protective, track: string, index: number, marked: boolean): Edit {
  const path = `system.marks.${track}`;
  if (!gear.is("armour") || track !== "stress") return setMember(gear, path, index, marked);
  return edit(gear, () => {
    const marks = withMember(gear.system.marks.stress, index, marked);
    const { boxes, unbreakable } = gear.system.protection;
    return { [path]: marks, "system.sundered": !unbreakable && boxes.every((box) => marks.includes(box.index)) };
  });
}
