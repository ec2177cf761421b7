import { wholeBoxes } from "../data/item/protection";
import { isFateActor, type FateActor } from "../documents/actor";
import { ratingOf, weaponRatingOf } from "../documents/attacks";
import { roleName, skillFor } from "../documents/bonuses";
import { ranksOfActor, traitsOfWeapon } from "../documents/fighter";
import { definesAttack, isProtective, type Attacking, type Gear, type Protective } from "../documents/item";
import { bearerOf } from "../documents/lookup";
import { currentOptions, currentRuleset, keptSetting, showsOdds } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { localize, signed } from "../foundry/words";
import { boxesOf, type Box } from "../rules/fate/boxes";
import { inSlotOrder, slotFrom } from "../rules/fate/consequences";
import type { Ranks } from "../rules/fate/roles";
import { trackBoxes } from "../rules/fate/tracks";
import { PLAIN_STRIKE, type Armour, type Fighter, type GearState, type GearTrack, type Hit } from "../rules/hit";
import { TRAITS } from "../rules/stress/traits";
import { FORCES } from "../rules/stress/weapons";
import { trainedFor, WOUND_ARMOUR } from "../rules/wounds/boxes";
import { piercingLevel } from "../rules/wounds/damage";
import { boxViews, type BoxView } from "./parts";

export interface WearView {
  itemId: string | null;
  track: GearTrack | undefined;
  boxes: BoxView[];
  /** The values of the boxes that repairs have cost. */
  scars: number[];
  state: GearState;
  /** Null while it is usable. */
  broken: string | null;
  repairable: boolean;
  mendable: boolean;
}

function onlyAgainst(gear: Protective, { index }: Box): string | undefined {
  if (!gear.is("armour")) return undefined;
  const { againstBlows, againstBullets } = gear.system.protection.wounds;
  if (index >= againstBlows) return localize("Sheet.bulletsOnly");
  return index >= againstBullets ? localize("Sheet.blowsOnly") : undefined;
}

/** A shield's or a suit's boxes and state, under the ruleset in play. */
export function wearOf(gear: Protective): WearView {
  const ruleset = currentRuleset();
  const [line] = ruleset.line(plainFighterWith(gear)).filter((track) => track.layer !== "body");
  const boxes = line?.boxes ?? [];
  const state = ruleset.stateOf(gear.system.protection);
  return {
    itemId: gear.id,
    track: line?.track,
    boxes: boxViews(gear.name, boxes, (box) => (line?.track === "wounds" ? onlyAgainst(gear, box) : undefined)),
    scars: ruleset.sunders ? wholeBoxes(gear.system, gear.system.build).slice(gear.system.protection.boxes.length) : [],
    state,
    broken: state === "usable" ? null : localize(`GearState.${state}`),
    repairable: state === "sundered",
    mendable: state === "usable" && game.settings.get(SYSTEM_ID, "lastingWear") && boxes.some((box) => box.marked),
  };
}

export interface ProtectionFacts {
  physique: number;
  unbreakable: boolean;
  lost: number;
  /** What the sheets call the skills that it needs. */
  skills: Record<"craft" | "physique" | "training", string>;
  build: string[];
  // Armour alone has these.
  kind?: string;
  againstBlows?: number;
  againstBullets?: number;
  training?: number;
  untrained?: boolean;
  advisesAspect?: boolean;
  rating?: Armour["rating"];
}

/** A piece's values under every ruleset. Each ruleset's partial picks its own. */
export function protectionFacts(gear: Protective): ProtectionFacts {
  const { physique, unbreakable } = gear.system.protection;
  const wearer = bearerOf(gear);
  const skills = {
    craft: roleName(gear.system.build.craft, wearer),
    physique: roleName("physique", wearer),
    training: roleName("armourTraining", wearer),
  };
  const common = { physique, unbreakable, lost: gear.system.lost, skills };
  if (gear.is("shield")) {
    const { size, material } = gear.system;
    return { ...common, build: [localize(`Sheet.Size.${size}`), localize(`Sheet.Material.${material}`)] };
  }
  const { againstBlows, againstBullets, training } = gear.system.protection.wounds;
  const { kind } = gear.system.wounds;
  const trains = game.settings.get(SYSTEM_ID, "armourTraining");
  return {
    ...common,
    build: [
      localize(`Sheet.Class.${gear.system.class}`),
      ...(gear.system.hasGauntlets ? [localize("Sheet.gauntlets")] : []),
    ],
    kind: localize(`Sheet.Kind.${kind}`),
    againstBlows,
    againstBullets,
    rating: gear.system.protection.rating,
    training: trains ? training : 0,
    untrained: trains && wearer !== null && !trainedFor(ranksOfActor(wearer), training),
    advisesAspect: WOUND_ARMOUR[kind].advisesAspect,
  };
}

export interface AttackFacts {
  weight: string | null;
  forces: string | null;
  reach: boolean;
  traits: { name: string; hint: string }[];
  extraStress: number;
  rating: { value: number; sum: string };
  weapon: number;
  maximum: number | null;
  piercing: number;
}

export function attackFacts(item: Attacking): AttackFacts {
  const { attack, wounds } = item.system;
  const weight = item.is("weapon") ? item.system.heldWeight : null;
  const forces = attack.forces ?? (weight && FORCES[weight]);
  const { value, terms } = ratingOf(item);
  const [wielder, traits] = [item.parent, traitsOfWeapon(item)];
  return {
    weight: weight && localize(`Weight.${weight}`),
    forces: forces && localize(`Slot.${forces}`),
    reach: item.is("weapon") && item.system.reach && !traits.some((trait) => TRAITS[trait].freeInvokes),
    traits: traits.map((trait) => ({
      name: localize(`Term.${trait}`),
      hint: localize(`Reason.${trait}`, { value: Math.max(...Object.values<number>({ ...TRAITS[trait] })) }),
    })),
    extraStress: attack.extraStress,
    rating: { value, sum: terms.map((term) => `${term.label} ${signed(term.value)}`).join(", ") },
    weapon: weaponRatingOf(item),
    maximum: wounds.maximum,
    piercing: piercingLevel(wounds.piercing, isFateActor(wielder) ? ranksOfActor(wielder) : {}),
  };
}

/** An ordinary, unhurt character with this piece and nothing else. */
function plainFighterWith(gear: Protective): Fighter {
  const { tracks, slots } = keptSetting("setup");
  return {
    ranks: {},
    shield: gear.is("shield") ? gear.system.protection : null,
    armour: gear.is("armour") ? gear.system.protection : null,
    tracks: { wounds: [] },
    body: tracks.map((track) => ({ ...track, boxes: boxesOf(trackBoxes(track, 0)) })),
    freeSlots: inSlotOrder(slots.filter(({ skill }) => !skill)).map(slotFrom),
    members: 1,
  };
}

const TYPICAL_HIT = 4;

/** What the piece, as it stands, does at best against a hit of each size. The rules of play work it out. */
export function worthOf(gear: Protective, amounts = [TYPICAL_HIT]): string[] {
  const ruleset = currentRuleset();
  if (!showsOdds() || ruleset.stateOf(gear.system.protection) !== "usable") return [];
  const options = { ...currentOptions(), startingPlan: "cover" } as const;
  return amounts.flatMap((amount) => {
    const hit: Hit = { strike: PLAIN_STRIKE, harm: { amount, piercing: 0 }, fighter: plainFighterWith(gear), options };
    const row = ruleset.resolve(hit, ruleset.plans(hit).suggested.choice).rows.find(({ layer }) => layer !== "body");
    if (!row) return [];
    if (!row.flow) return [localize(row.crossed.length > 0 ? "Sheet.Worth.holds" : "Sheet.Worth.passes", { amount })];
    return [
      localize(row.sunders ? "Sheet.Worth.sunders" : "Sheet.Worth.leaves", { amount, through: row.flow.through }),
    ];
  });
}

/** What a piece would do for someone: its attack, what it forces, its boxes, and whether it encumbers. */
export function factsFor(item: Gear, actor: FateActor | null): string[] {
  const ruleset = currentRuleset();
  if (isProtective(item)) {
    const { boxes } = wearOf(item);
    const isBurden = actor && wouldEncumber(item, ranksOfActor(actor));
    return [
      ...(boxes.length > 0 ? [boxes.map(({ value }) => `[${value}]`).join("")] : []),
      ...(isBurden ? [localize("Armoury.encumbers", { names: actor.name })] : []),
    ];
  }
  if (!definesAttack(item)) return [];
  const { forces, traits } = attackFacts(item);
  const skill = actor && skillFor(actor, item.system.attack.skill);
  return [
    ...(skill ? [localize("Armoury.rolls", { skill: skill.name, rank: signed(skill.rank) })] : []),
    ...(forces && ruleset.special ? [localize("Sheet.Fact.forces", { severity: forces })] : []),
    ...traits.map(({ name }) => name),
  ];
}

/** Newest first. */
export function historyOf({ system }: Protective): string[] {
  return system.history.toReversed().map(({ event, who, with: means }) => {
    const name = who || localize("Card.someone");
    return localize(`History.${event}`, { who: means ? `${name} (${means})` : name });
  });
}

/** Whether the ruleset would call someone with these ranks encumbered by this piece alone. */
export function wouldEncumber(item: Protective, ranks: Ranks): boolean {
  return currentRuleset().encumbered({ ...plainFighterWith(item), ranks });
}
