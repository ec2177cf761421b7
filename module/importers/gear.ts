import { displacedBy, type Carried } from "../rules/fate/hands";
import { rankIn, ranksOf } from "../rules/fate/roles";
import { ARMOUR_RATINGS, WEAPON_RATINGS } from "../rules/ratings/scale";
import { storedAt, type Stored } from "../rules/stored";
import { ARMOUR_CLASSES } from "../rules/stress/gear";
import { WEIGHTS } from "../rules/stress/weapons";
import { trainedFor } from "../rules/wounds/boxes";
import type { Reading } from "./body-rules";
import { choiceKey, type Choices, type ForeignGear, type StockItem, type StockType } from "./foreign";
import { systemOf } from "./loose";
import { vocabulary, wordIn } from "./names";
import { skillCalled } from "./skills";

type Piece = { type: StockType; system: Stored };

/** A copy of an item from the stock, or the least that makes a piece of gear. */
export type GearData = Stored & { name: string; type: StockType; system: Stored & { equipped: boolean } };

const shootingWord = vocabulary({
  shoots: `rifle pistol gun revolver carbine shotgun blaster laser cannon musket bow crossbow sling launcher dart darts smg
    raygun handgun bogen gewehr pistole armbrust arc fusil pistolet arbalète arco pistola ballesta escopeta besta`,
});

/** What a weapon that is known only by its rating is rolled with. */
function attackOf({ name, skill }: { name: string; skill?: string }, reading: Reading, choices: Choices): Stored {
  const { skills, world } = reading;
  const shoots = wordIn(name, shootingWord) ?? (rankIn(skills, "shoot") > 0 && rankIn(skills, "melee") <= 0);
  const role = choices[choiceKey("weapon", name)] ?? (skill ? "" : shoots ? "shoot" : "melee");
  const { key, roles } = role ? { key: role, roles: [role] } : skillCalled(skill ?? "", skills, world);
  return { skill: key, range: roles.some((each) => each === "melee") ? "close" : "missile" };
}

/** The piece of the nearest weight or class, so that it plays under every ruleset. */
function rated(gear: ForeignGear, reading: Reading, choices: Choices): Piece {
  if ("weapon" in gear) {
    const weight = WEIGHTS.find((each) => gear.weapon <= WEAPON_RATINGS[each]) ?? "heavy";
    // Under Wounds the compendium's blades are rated one lower.
    const modifiers = [{ name: gear.name, value: Math.max(0, gear.weapon - 1) }];
    const attack = attackOf(gear, reading, choices);
    return { type: "weapon", system: { weight, ratings: { weapon: gear.weapon }, wounds: { modifiers }, attack } };
  }
  const rating = "armour" in gear ? gear.armour : 0;
  const build = ARMOUR_CLASSES.find((each) => rating <= ARMOUR_RATINGS[each]) ?? "superHeavy";
  const kind = (["padded", "chain", "plate"] as const)[Math.max(0, rating - 1)] ?? "fullPlate";
  // A block gives no weight, so it encumbers no one.
  const system = {
    class: build,
    ratings: { armour: rating },
    override: { physique: 0 },
    wounds: { kind, training: 0 },
  };
  return { type: "armour", system };
}

function stocked({ type, data }: StockItem, rating: number | undefined): Piece {
  const copy = data();
  const system = systemOf(copy);
  if (rating === undefined || (type !== "weapon" && type !== "armour")) return { ...copy, type, system };
  return { ...copy, type, system: { ...system, ratings: { ...storedAt(system.ratings), [type]: rating } } };
}

function placeOf(gear: ForeignGear): Omit<Carried, "id"> | null {
  if (gear.natural) return null;
  if ("stock" in gear) return gear.stock.place;
  return "armour" in gear ? { place: "body", hands: 0 } : { place: "hand", hands: 1 };
}

/** Each piece is equipped in turn, if its place is still free and its bearer is trained for it. */
export function gearData(pieces: readonly ForeignGear[], reading: Reading, choices: Choices): GearData[] {
  const ranks = ranksOf(reading.skills);
  const inUse: Carried[] = [];
  return pieces.map((gear, index) => {
    const place = placeOf(gear);
    const piece = place && { ...place, id: String(index) };
    const isTrained = !("stock" in gear) || trainedFor(ranks, gear.stock.training);
    const equipped = !gear.stowed && isTrained && (!piece || displacedBy(piece, inUse).length === 0);
    if (equipped && piece) inUse.push(piece);
    const data = "stock" in gear ? stocked(gear.stock, gear.rating) : rated(gear, reading, choices);
    const given = {
      ...(gear.quantity !== null && (data.type === "weapon" || data.type === "extra") && { quantity: gear.quantity }),
      ...(gear.natural && (data.type === "weapon" || data.type === "armour") && { natural: true }),
    };
    // A copy from the stock keeps the name that it comes with.
    return { name: gear.name, ...data, system: { ...data.system, ...given, equipped } };
  });
}
