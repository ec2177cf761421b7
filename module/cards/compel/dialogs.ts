import { isFateActor, type FateActor } from "../../documents/actor";
import { ask, numberOf, textOf } from "../../foundry/dialogs";
import { refuse } from "../../foundry/refusal";
import { localize } from "../../foundry/words";
import { aspectsOf, NOT_STOCK, stockWords } from "../../play/aspects";
import { checkInWorld, partyOf } from "../../play/parties";
import { isFleeting, TABLE } from "../../rules/fate/economy";
import { playerCharacters } from "../dialog-parts";
import { proposeCompel } from "./commands";

function proposerAgainst(target: FateActor): FateActor | typeof TABLE | undefined {
  if (game.user.isGM) return TABLE;
  const character: unknown = game.user.character;
  if (target.isOwner) return target;
  return isFateActor(character) ? character : playerCharacters().find((actor) => actor.isOwner);
}

export async function askCompel(target: FateActor, chosen = ""): Promise<unknown> {
  const inPack = checkInWorld(target);
  if (inPack) return inPack;
  const proposer = proposerAgainst(target);
  if (!proposer) return refuse("noCharacter");
  const party = partyOf(target);
  const lasting = [...aspectsOf(target), ...aspectsOf(TABLE)].filter((aspect) => !isFleeting(aspect));
  const aspects = lasting.map(({ text }, value) => ({ value, label: text, selected: text === chosen }));
  if (aspects.length === 0) return refuse("noAspects", { name: party.name });
  const hint = localize(
    proposer === TABLE ? "Compel.hint.gm" : proposer === target ? "Compel.hint.own" : "Compel.hint.other",
  );
  return ask({
    title: "Compel.title",
    confirm: "Compel.offer",
    template: "dialogs/compel",
    context: { heading: party.name, aspects, hint },
    submit(answers) {
      const picked = lasting[numberOf(answers, "aspect") ?? 0];
      if (!picked) return undefined;
      const { text, stock = NOT_STOCK } = picked.hidden ? stockWords("Invoke.hiddenAspect") : picked;
      return proposeCompel(proposer, {
        target: party,
        aspect: text,
        stock,
        ...(picked.hidden && {
          source: { holder: aspectsOf(target).some(({ id }) => id === picked.id) ? target.uuid : TABLE, id: picked.id },
        }),
        complication: textOf(answers, "complication"),
      });
    },
  });
}
