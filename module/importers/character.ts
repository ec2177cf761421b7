import { refreshSpent } from "../rules/fate/milestones";
import { ACTIONS } from "../rules/fate/outcome";
import { ROLES, type Role } from "../rules/fate/roles";
import { LIMITS } from "../rules/limits";
import type { Stored } from "../rules/stored";
import {
  ACTOR_TYPES,
  choiceKey,
  type ActorType,
  type Choices,
  type Destination,
  type ForeignCharacter,
  type ForeignItem,
  type ForeignStunt,
} from "./foreign";
import { gearData, type GearData } from "./gear";
import type { Leftovers, Words } from "./leftovers";
import { flagOf, numberOf, systemOf, textOf } from "./loose";
import { hasSecret, headed, plainText } from "./markup";
import { defined, rolesFromStructure, skillCalled, type DefinedSkill } from "./skills";
import { placeBody, type PlacedBody } from "./tracks";

/** Data to create an actor from. The models check it, and fill in what it leaves out, ids included. */
interface ImportedActor {
  name: string;
  type: ActorType;
  prototypeToken: { actorLink: boolean };
  system: Stored;
  items: { type: string; system: Stored }[];
}

/** The actor, and what the preview shows of it. */
export interface Built extends Omit<PlacedBody, "stored"> {
  actor: ImportedActor;
  skills: DefinedSkill[];
  gear: GearData[];
  foreign: ForeignCharacter;
}

const USUAL = { refresh: 3, skillCap: 4 };
const SORT_STEP = 1000;
const CONDITION_LENGTH = 140;

/** Foundry's placeholders and the old system's own pictures give way to ours. */
function pictureAt(path: unknown): string | undefined {
  const address = textOf(path);
  const isImage = /^data:image\/(png|jpeg|gif|webp);base64,|\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?|$)/i;
  return isImage.test(address) && !/^\/?(icons\/svg|systems)\//.test(address) ? address : undefined;
}

/** Only a stunt's words say when it applies, so its bonus is offered on the roll and never added by itself. */
function bonusesOf(stunt: ForeignStunt, keyFor: (name: string) => string, left: Leftovers): Stored[] {
  return stunt.bonuses.flatMap(({ skill, actions, value, condition }) =>
    (actions.length % ACTIONS.length === 0 ? [null] : actions).map((action) => ({
      skill: skill && keyFor(skill),
      action,
      value,
      condition: condition ?? conditionIn(stunt.description, left.localize),
    })),
  );
}

export function conditionIn(description: string, localize: Words): string {
  const words = hasSecret(description) ? "" : plainText(description);
  return words && words.length <= CONDITION_LENGTH ? words : localize("Import.asDescribed");
}

/** Their refresh is what is left after stunts and extras, and ours is what there is before. */
function fatePointsOf(foreign: ForeignCharacter, left: Leftovers): { base: number; refresh: number } {
  const costOf = (items: { cost: number }[]): number => items.reduce((sum, { cost }) => sum + cost, 0);
  const spent = refreshSpent(costOf(foreign.stunts), costOf(foreign.extras));
  const range = { min: 1, max: Math.max(1, LIMITS.modifier - spent), absent: USUAL.refresh };
  const refresh = left.number(foreign.refresh, "refresh", "", range);
  const base = left.number(foreign.fatePoints, "fatePoints", "", { min: 0, max: LIMITS.stress, absent: refresh });
  return { base, refresh: Math.min(LIMITS.modifier, refresh + spent) };
}

/** What only an actor of its type has. */
function partOfType(foreign: ForeignCharacter, left: Leftovers): Stored {
  if (foreign.type === "character") {
    const skillCap = Math.max(USUAL.skillCap, ...foreign.skills.map(({ rank }) => rank));
    return { fatePoints: fatePointsOf(foreign, left), skillCap };
  }
  for (const what of ["refresh", "fatePoints"] as const) {
    const value = numberOf(foreign[what]);
    if (value) left.keep("pool", { what: left.localize(`Import.Number.${what}`), value });
  }
  const { woundBoxes } = foreign;
  return { ...(foreign.type === "mob" && foreign.nameless), ...(woundBoxes !== undefined && { woundBoxes }) };
}

/** A stunt from the stock brings all that it does, but for the boxes and slots that the block has listed already. */
function stockStunt(stunt: ForeignStunt, foreign: ForeignCharacter): Stored {
  const { grants, ...system } = systemOf(stunt.stock?.data() ?? {});
  return foreign.tracks.length + foreign.slots.length > 0 || !grants ? system : { ...system, grants };
}

export function characterOf(read: ForeignCharacter, choices: Choices, world: Destination, left: Leftovers): Built {
  const foreign = { ...read, type: ACTOR_TYPES.find((type) => type === choices.type) ?? read.type };
  const given = rolesFromStructure(foreign);
  const roleOf = (name: string): Role | undefined =>
    ROLES.find((role) => role === (choices[choiceKey("role", name)] ?? given.get(name)));
  const skills = defined(foreign.skills, roleOf, world);
  const keyFor = (name: string): string => skillCalled(name, skills, world).key;

  const item = (type: string, from: ForeignItem, system: Stored): { name: string; type: string; system: Stored } => {
    const img = pictureAt(from.img);
    return { name: from.name, type, ...(img && { img }), system: { description: from.description, ...system } };
  };
  const gear = gearData(foreign.gear ?? [], { skills, world }, choices);
  const items = [
    ...skills.map(({ key, roles, attacks, defends, rank, ...from }) =>
      item("skill", from, { key, roles, attacks, defends, rank }),
    ),
    ...foreign.stunts.map((from) =>
      item("stunt", from, {
        cost: from.cost,
        bonuses: bonusesOf(from, keyFor, left),
        ...from.price,
        ...stockStunt(from, foreign),
      }),
    ),
    ...foreign.extras.map((from) =>
      item("extra", from, { cost: from.cost, equipped: from.active, aspects: from.aspects }),
    ),
    ...gear,
  ];

  const { stored, ...body } = placeBody(foreign, { skills, world }, left);
  const part = partOfType(foreign, left);
  const [img, src] = [pictureAt(foreign.img), pictureAt(foreign.token?.img)];
  // A foe who is written up in full is one of a kind.
  const isNamed = foreign.aspects.length + foreign.stunts.length > 2 && body.slots.length > 2;
  const actorLink = foreign.type === "character" || flagOf(choices.linked, foreign.token?.linked ?? isNamed);
  const actor: ImportedActor = {
    name: foreign.name,
    type: foreign.type,
    ...(img && { img }),
    prototypeToken: { actorLink, ...(src && { texture: { src } }) },
    system: {
      aspects: foreign.aspects,
      ...stored,
      ...part,
      description: foreign.description,
      notes: foreign.notes + headed(left.localize("Import.Heading.leftovers"), left.html, "h2"),
      gmNotes: foreign.gmNotes,
    },
    items: items.map((each, index) => ({ ...each, sort: (index + 1) * SORT_STEP })),
  };
  return { actor, ...body, skills, foreign, gear };
}
