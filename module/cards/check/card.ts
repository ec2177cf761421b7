import type { Done, Refusal } from "../../foundry/refusal";
import { typedOn } from "../drafts";
import { given, type CardKind } from "../kinds";
import type { OpenRoll } from "../roll/open";
import { viewOr, type Actions, type Press, type View } from "../view";
import { applyCheck, undoRepair } from "./apply";
import { askAdvantage } from "./dialogs";
import { CheckData } from "./model";
import { checkRolls, readCheck, setsDifficulty } from "./read";
import { answerCheck, type CheckSide } from "./roll";
import { DIFFICULTY } from "./state";
import { checkView } from "./view";

function answer({ id, actor }: Press, side: CheckSide): Refusal | Promise<Done> {
  return given(readCheck(id), (state) => answerCheck(state, side, typedOn(id, `${actor} skill`)));
}

function apply({ id, value }: Press): Promise<Done> {
  return applyCheck({ card: id, shown: Number(value), newName: typedOn(id, "rename")?.trim() ?? "" });
}

const actions = {
  roller: (press) => answer(press, "roller"),
  opponent: (press) => answer(press, "opponent"),
  makeAdvantage: ({ id }) => askAdvantage(id),
  applyRepair: apply,
  applyRecovery: apply,
  undo: ({ id }) => undoRepair({ card: id }),
} satisfies Actions;

export const checkCard = {
  model: CheckData,
  actions,
  view: (id): View => viewOr(readCheck(id), checkView),
  rolls: (id): OpenRoll[] | Refusal => given(readCheck(id), checkRolls),
  difficulties: (id): string[] | Refusal =>
    given(readCheck(id), (state) => (setsDifficulty(state) ? [DIFFICULTY] : [])),
} satisfies CardKind;
