import { LIMITS } from "../../module/rules/limits.ts";
import type { Box } from "../../module/rules/fate/boxes.ts";
import { MOST_TRAITS, WEAPON_TRAITS } from "../../module/rules/stress/traits.ts";
import { boxesOf } from "../../module/rules/fate/boxes.ts";
import { defenceBonuses } from "../../module/rules/fate/defence.ts";
import { outcomeOdds } from "../../module/rules/fate/odds.ts";
import { ROLES } from "../../module/rules/fate/roles.ts";
import { PLAIN_STRIKE, type Hit, type Row } from "../../module/rules/hit.ts";
import { DEFAULT_OPTIONS, PLAN_IDS } from "../../module/rules/options.ts";
import { total } from "../../module/rules/reason.ts";
import {
  ARMOUR,
  ARMOUR_CLASSES,
  SHIELD_MATERIALS,
  SHIELD_SIZES,
  shieldBuild,
  type ArmourBuild,
  type Build,
} from "../../module/rules/stress/gear.ts";
import { planned } from "../../module/rules/stress/plans.ts";
import { repair } from "../../module/rules/stress/gear.ts";
import { stress } from "../../module/rules/stress/ruleset.ts";
import { FORCES, WEIGHTS } from "../../module/rules/stress/weapons.ts";
import type { Fields } from "../fields.ts";
import { amount, armourWith, boxValues, BYSTANDER, freeSlots, protection, signed, type Mapping } from "./given.ts";

function shieldOf(given: Fields): Build {
  return shieldBuild(given.choice("size", SHIELD_SIZES), given.choice("material", SHIELD_MATERIALS));
}

function wornArmour(given: Fields): ArmourBuild | null {
  return given.has("armour") ? ARMOUR[given.choice("armour", ARMOUR_CLASSES)] : null;
}

function crossedValues({ boxes, crossed }: Row): number[] {
  return boxes.filter(({ index }) => crossed.includes(index)).map(({ value }) => value);
}

function struck(given: Fields, body: Box[], members: number): Hit {
  const options = {
    ...DEFAULT_OPTIONS,
    weaponTraits: true,
    oneBox: given.flag("oneBox"),
    sturdyShields: given.flag("sturdy"),
  };
  const traits = given.choices("traits", WEAPON_TRAITS, MOST_TRAITS);
  const strike = { ...PLAIN_STRIKE, atShield: given.flag("atShield"), blast: given.flag("blast"), traits };
  const totals = { attack: amount(given, "stress"), defence: 0, traded: false, softened: 0 };
  return {
    strike,
    options,
    harm: { ...stress.harm(strike, totals, options), style: given.flag("style") },
    relied: given.flag("relied"),
    fighter: {
      ...BYSTANDER,
      shield: given.has("shield") ? protection(boxValues(given, "shield")) : null,
      armour: given.has("armour") ? armourWith(protection(boxValues(given, "armour"))) : null,
      tracks: { ...BYSTANDER.tracks, physical: body },
      freeSlots: freeSlots(given),
      members,
    },
  };
}

function resolved(given: Fields, hit: Hit): Record<string, unknown> {
  const id = given.choice("plan", [...PLAN_IDS, "suggested"], "order");
  const { choice } = id === "suggested" ? stress.plans(hit).suggested : planned(hit, id);
  const { rows, survivor, consequences, takenOut, fallen } = stress.resolve(hit, choice);
  const [shield = null, armour = null] = ["shield", "armour"].map((layer) => {
    const row = rows.find((candidate) => candidate.layer === layer);
    return row && { crossed: crossedValues(row), absorbed: row.flow?.held, sundered: row.sunders };
  });
  const body = rows.find((row) => row.layer === "body");
  const inFront = survivor[0] ?? body;
  return {
    shield,
    armour,
    wearer: body?.flow?.incoming,
    box: (inFront && crossedValues(inFront)[0]) ?? null,
    consequences: consequences.map(({ severity }) => severity),
    takenOut,
    fallen,
  };
}

const hit: Mapping = (given) => resolved(given, struck(given, boxesOf(boxValues(given, "body")), 1));

const mob: Mapping = (given) => {
  const whole = boxValues(given, "boxes");
  const free = given.has("body") ? boxValues(given, "body") : [...whole];
  const marks = whole.flatMap((value, index) =>
    free.includes(value) ? (free.splice(free.indexOf(value), 1), []) : index,
  );
  return resolved(given, struck(given, boxesOf(whole, marks), given.number("members", 1, LIMITS.members)));
};

const encumbered: Mapping = (given) => {
  const shield = given.has("shield") ? given.object("shield", shieldOf) : null;
  const armour = wornArmour(given);
  return {
    encumbered: stress.encumbered({
      ...BYSTANDER,
      ranks: { physique: signed(given, "physique") },
      shield: shield && protection(shield.boxes, shield.physique),
      armour: armour && armourWith({ physique: armour.physique }),
    }),
  };
};

const defence: Mapping = (given) => {
  const bonuses = defenceBonuses({
    roles: given.has("skill") ? [given.choice("skill", ROLES)] : [],
    fullDefence: given.flag("fullDefence"),
    shield: given.choice("shield", ["none", "ready", "sundered"], "none") === "ready",
    stunt: given.flag("stunt"),
  });
  return { bonus: total(bonuses) };
};

const unarmed: Mapping = (given) => {
  const armour = wornArmour(given);
  const ranks = { athletics: signed(given, "athletics") };
  const fighter = { ...BYSTANDER, ranks, armour: armour && armourWith({ unarmed: armour.unarmed }) };
  const strike = { ...PLAIN_STRIKE, gauntlets: given.flag("gauntlets") };
  const contest = { attack: signed(given, "shifts"), defence: 0, traded: false, softened: 0 };
  return {
    modifier: total(stress.unarmedModifiers(fighter)),
    stress: stress.harm(strike, contest, DEFAULT_OPTIONS).amount,
  };
};

const special: Mapping = (given) => {
  const strike = { ...PLAIN_STRIKE, forces: FORCES[given.choice("weight", WEIGHTS)] };
  const forced = stress.forces(strike, signed(given, "shifts"), freeSlots(given));
  const severity = forced && (forced.slot?.severity ?? "out");
  return { forces: severity === "extreme" ? "extremeOrOut" : severity };
};

export const STRESS_MAPPINGS = {
  shield: (given) => ({ ...shieldOf(given) }),
  armour: (given) => {
    const { boxes, physique, craft } = ARMOUR[given.choice("class", ARMOUR_CLASSES)];
    return { boxes, physique, craft };
  },
  encumbered,
  defence,
  unarmed,
  hit,
  mob,
  special,
  repair: (given) => ({ ...repair(boxValues(given, "boxes"), signed(given, "total")) }),
  odds: (given) => outcomeOdds(signed(given, "attack"), signed(given, "defence")),
} satisfies Record<string, Mapping>;
