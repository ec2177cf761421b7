import { applyHits, suggestedTaking, undoHit } from "../../cards/attack/apply";
import { defend } from "../../cards/attack/defend";
import { readDefending, readExchange, type Defending, type OpenExchange } from "../../cards/attack/read";
import { attack, dealStress } from "../../cards/attack/roll";
import { rollCheck } from "../../cards/check/roll";
import { proposeCompel } from "../../cards/compel/commands";
import { concede } from "../../cards/concession/card";
import { postContest } from "../../cards/contest/commands";
import { offerGear } from "../../cards/handover/commands";
import { postRequest } from "../../cards/request/commands";
import { ANY_SKILL } from "../../cards/roll/skills";
import type { FateActor } from "../../documents/actor";
import { defencesOf } from "../../documents/defences";
import { fighterOf } from "../../documents/fighter";
import { definesAttack, isGear } from "../../documents/item";
import { isSame, refuse } from "../../foundry/refusal";
import { localize } from "../../foundry/words";
import { NOT_STOCK } from "../../play/aspects";
import { isOfType } from "../../play/cards";
import { damageStateOf } from "../../play/damage";
import { partyOf } from "../../play/parties";
import { posted } from "../../play/steps";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { RULESET_IDS } from "../../rules/ruleset";
import { damageBetween, type Damage } from "../../rules/undo";
import {
  allTrue,
  orThrow,
  storedItemAt,
  storedMessageAt,
  storedWhole,
  untranslatedIn,
  type Check,
  type Checks,
  type Comparison,
} from "../check";
import { itemData, itemOf, scratchMessages, type Fixtures, type PlacedActor } from "../scratch";

type RulesetId = (typeof RULESET_IDS)[number];

/** One more than the best roll of four Fate dice, so the attack lands whatever the defender rolls. */
const LEAD = 5;

/** Plays an attack up to its Apply. The card is given its rules, so the world's own stay as they are. */
export async function playUpToApply(
  { mob }: Fixtures,
  { token, actor }: PlacedActor,
  ruleset: RulesetId,
): Promise<string> {
  const item = itemOf(mob, "weapon");
  const source = definesAttack(item) ? ({ kind: "item", item } as const) : ({ kind: "unarmed" } as const);
  const message = await orThrow(attack(mob, source, { targets: [token], special: "waived" }));
  const id = message.id ?? "";
  await message.update({ system: { ruleset, options: DEFAULT_OPTIONS } });
  const { attack: made, roll } = await orThrow<OpenExchange>(readExchange(id));
  const [best] = defencesOf(actor, made.strike, made.ruleset);
  await orThrow(defend(id, partyOf(actor, token), { modifier: (roll?.total ?? 0) - LEAD - (best?.total ?? 0) }));
  return id;
}

/** Applies the suggested plan, and gives what the card says that it did. */
async function applySuggested(id: string, actor: FateActor): Promise<Damage> {
  const found = await orThrow<Defending>(readDefending(id, actor.uuid));
  const { clash } = found.branch;
  await orThrow(clash ? applyHits(found.exchange, [suggestedTaking(found, clash)]) : refuse("defendFirst"));
  const { applied } = (await orThrow<Defending>(readDefending(id, actor.uuid))).branch;
  return orThrow<Damage>(applied?.damage ?? refuse("notSaved"));
}

function isWearStored(actor: FateActor, { gear }: Damage, only?: string | null): boolean {
  return gear
    .filter(({ item }) => item === (only ?? item))
    .every(({ item, track, marked }) => isSame(storedItemAt(actor, item, `system.marks.${track}`), marked));
}

function fight(ruleset: RulesetId, defender: "linked" | "unlinked"): Check {
  return async (fixtures) => {
    const { actor } = fixtures[defender];
    const before = damageStateOf(actor);
    const id = await playUpToApply(fixtures, fixtures[defender], ruleset);
    const damage = await applySuggested(id, actor);
    const { attack: made } = await orThrow<OpenExchange>(readExchange(id));
    const { gear } = damageStateOf(actor);
    const gearHasBoxes = made.ruleset
      .line(fighterOf(actor))
      .some(({ layer, boxes }) => layer !== "body" && boxes.length > 0);
    const hit = {
      ruleset: made.ruleset.id === ruleset,
      hurt: isSame(damageBetween(before, damageStateOf(actor)), damage) && !isSame(damageStateOf(actor), before),
      gearAsRuled: isSame(gear, before.gear) !== gearHasBoxes,
      wearStored: isWearStored(actor, damage),
    };
    await orThrow(undoHit({ card: id, actor: actor.uuid }));
    return allTrue({ ...hit, undone: isSame(damageStateOf(actor), before) });
  };
}

const PAST_THE_SHIELD = 7;

/** A hit on a token that has one piece of gear from its base actor, one of its own, and has lost an inherited item. */
export async function tokenWrites(fixtures: Fixtures): Promise<Comparison> {
  const { npc, twin, looted } = fixtures;
  const { actor } = looted;
  const [inherited, lost] = [itemOf(actor, "armour"), itemOf(actor, "shield")];
  const [own] = await actor.createEmbeddedDocuments("Item", [itemData("shield")]);
  await lost.delete();
  const ids = (): string[] => actor.items.map(({ id }) => id ?? "").sort();
  const before = { ids: ids(), base: storedWhole(npc), twin: storedWhole(twin.actor) };

  const hit = await orThrow(dealStress(PAST_THE_SHIELD, { targets: [looted.token] }));
  await hit.update({ system: { ruleset: "stress", options: DEFAULT_OPTIONS } });
  const id = hit.id ?? "";
  const damage = await applySuggested(id, actor);
  const isWorn = (item?: string | null): boolean =>
    damage.gear.some((each) => each.item === item) && isWearStored(actor, damage, item);
  return allTrue({
    inherited: isWorn(inherited.id),
    own: isWorn(own?.id),
    noneLostOrBack: isSame(ids(), before.ids),
    baseAlone: isSame(storedWhole(npc), before.base),
    twinAlone: isSame(storedWhole(twin.actor), before.twin),
  });
}

export async function cardSteps(fixtures: Fixtures): Promise<Comparison> {
  const { actor } = fixtures.linked;
  const id = await playUpToApply(fixtures, fixtures.linked, "stress");
  const kinds = (): unknown[] => [0, 1, 2].map((index) => storedMessageAt(id, `system.steps.${index}.kind`));
  await applySuggested(id, actor);
  const applied = kinds();
  await orThrow(undoHit({ card: id, actor: actor.uuid }));
  return {
    seen: [applied, kinds()],
    expected: [
      ["roll", "roll", "applied"],
      ["roll", "roll", "undone"],
    ],
  };
}

export const FIGHTS: Checks = Object.fromEntries(
  RULESET_IDS.flatMap((ruleset) =>
    (["linked", "unlinked"] as const).map((defender) => [`fight-${ruleset}-${defender}`, fight(ruleset, defender)]),
  ),
);

type Poster = (fixtures: Fixtures) => Promise<unknown>;

/** Each names the scratch character, whose fate points are its own and not the GM's. */
// A recap is posted by an ending, which would act on the whole world.
const POSTERS: Record<Exclude<keyof DataModelConfig["ChatMessage"], "recap">, Poster> = {
  attack: (fixtures) => playUpToApply(fixtures, fixtures.linked, "stress"),
  check: ({ character }) => rollCheck(character, { skill: "physique" }),
  compel: ({ character }) =>
    proposeCompel(character, {
      target: partyOf(character),
      aspect: localize("SelfCheck.title"),
      stock: NOT_STOCK,
      complication: "",
    }),
  request: ({ character }) =>
    postRequest("", [{ text: "", skill: ANY_SKILL, difficulty: 0, rollers: [partyOf(character)] }], false),
  contest({ character, npc }) {
    const sides = [character, npc].map((actor) => ({ name: "", members: [partyOf(actor)], difficulty: null }));
    return postContest({ title: "", skill: ANY_SKILL, sides, needed: 1, mayYield: false, dangerous: false });
  },
  async handover({ character, npc }) {
    const gear = itemOf(character, "extra");
    return isGear(gear) && offerGear(gear, npc);
  },

  async concession({ character }) {
    return posted(await concede(character)) ?? character.update({ system: { conceded: false } });
  },
};

function cardCheck(type: keyof typeof POSTERS, poster: Poster): Check {
  return async (fixtures) => {
    const earlier = new Set(scratchMessages());
    await orThrow(poster(fixtures));
    const message = scratchMessages().find((each) => !earlier.has(each) && isOfType(each, type));
    if (!message) return { seen: null, expected: type };
    const stored = storedMessageAt(message.id, "system.by.actor") !== undefined;
    const drawn = (await message.renderHTML()).querySelector(".sunder-card");

    const { name } = fixtures.character;
    const [named, exported] = [drawn?.textContent.includes(name), message.export().includes(name)];
    return {
      seen: { stored, named, exported, untranslated: drawn && untranslatedIn(drawn) },
      expected: { stored: true, named: true, exported: true, untranslated: [] },
    };
  };
}

function isPosted(type: string): type is keyof typeof POSTERS {
  return type in POSTERS;
}

export const CARDS: Checks = Object.fromEntries(
  Object.keys(POSTERS)
    .filter(isPosted)
    .map((type) => [`card-${type}`, cardCheck(type, POSTERS[type])]),
);
