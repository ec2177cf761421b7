import { presetSetup, stockSkills } from "../data/setup";
import { currentRuleset, keptSetting } from "../foundry/settings";
import { icon } from "../foundry/system";
import { skillsOnArrival } from "../rules/fate/arrival";
import type { Setup } from "../rules/fate/editions";
import { isAmong, type SkillName } from "../rules/fate/setup";
import type { SkillItem } from "./item";
import { isStock, onArrival } from "./stock-names";

export type Character = SunderActor<"character">;
export type Mob = SunderActor<"mob">;
/** An actor of one of this system's types, as against a module's. */
export type FateActor = Character | SunderActor<"npc"> | Mob;

export type StoredAspect = FateActor["system"]["_source"]["aspects"][number];

const ARTWORK: Record<string, string> = {
  character: icon("visored-helm"),
  npc: icon("barbute"),
  mob: icon("dark-squad"),
};

/** The GM's set-up, or else the preset that suits the ruleset. */
export function worldSetup(): Setup {
  const { formerNames, unfinished, ...setup } = keptSetting("setup").toObject();
  return setup.skills.length > 0 ? setup : presetSetup(currentRuleset().skills);
}

/** The names that skills have in the presets, and those that they have had in this world. */
export function formerNames(): SkillName[] {
  return [...stockSkills(), ...keptSetting("setup").formerNames];
}

/** A name that an actor gave its own version of a skill is kept. */
export function worldNameOf({ name, system: { key } }: SkillItem): string {
  const listed = keptSetting("setup").skills.find((skill) => skill.key === key);
  return listed && listed.name !== name && isAmong({ key, name }, formerNames()) ? listed.name : name;
}

export function skillItemData({ name, ...system }: Setup["skills"][number], rank = 0): Item.CreateData {
  return { name, type: "skill", img: icon("skills"), system: { ...system, rank } };
}

const FACES: Record<string, string[]> = {
  character: [
    icon("visored-helm"),
    icon("swordwoman"),
    icon("viking-helmet"),
    icon("fencer"),
    icon("bowman"),
    icon("witch-face"),
  ],
  npc: [
    icon("barbute"),
    icon("bandit"),
    icon("black-knight-helm"),
    icon("cloak-dagger"),
    icon("domino-mask"),
    icon("dread-skull"),
  ],
};

/** The one that the fewest actors have. */
function faceFor(type: string): string | undefined {
  const worn = (face: string): number => game.actors.filter(({ img }) => img === face).length;
  return FACES[type]?.toSorted((a, b) => worn(a) - worn(b))[0];
}

/** An actor that would have its type's picture gets one of several. */
function varyFace(actor: unknown): void {
  if (!isFateActor(actor) || actor.img !== ARTWORK[actor.type] || actor._stats.compendiumSource) return;
  const img = faceFor(actor.type);
  const hasOwnToken = actor.prototypeToken.texture.src !== actor.img;
  if (img) actor.updateSource({ img, prototypeToken: hasOwnToken ? {} : { texture: { src: img } } });
}

export class SunderActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = ARTWORK[data?.type ?? ""];
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  is<Wanted extends Actor.SubType>(type: Wanted): this is SunderActor<Wanted> {
    const own: string = this.type;
    return own === type;
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    keepCount(this, changes);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    outfit(this, data);
    varyFace(this);
    completeSkills(this);
    renameItems(this);
  }
}

export function isFateActor(actor: unknown): actor is FateActor {
  return actor instanceof SunderActor && (actor.is("character") || actor.is("npc") || actor.is("mob"));
}

/** No more can fall than there are, and once any stand, none are routed. */
function keepCount(mob: unknown, changes: Actor.UpdateData): void {
  if (!isFateActor(mob) || !mob.is("mob")) return;
  const after = (field: "size" | "fallen"): number =>
    Number(foundry.utils.getProperty(changes, `system.${field}`) ?? mob.system[field]);
  const size = Math.max(1, after("size"));
  if (after("fallen") > size) foundry.utils.mergeObject(changes, { system: { fallen: size } });
  if (after("fallen") < size && mob.system.routed > 0) foundry.utils.mergeObject(changes, { system: { routed: 0 } });
}

/** What a table expects of a token, where Foundry's own would be hostile, unlinked, nameless and blind. */
export function tokenDefaults(type: FateActor["type"]): Partial<foundry.data.PrototypeToken.CreateData> {
  const shown = { displayName: CONST.TOKEN_DISPLAY_MODES.HOVER, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER };
  if (type !== "character") return { ...shown, actorLink: false, appendNumber: true };
  return { ...shown, actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } };
}

export function startingSlots(actor: FateActor): Setup["aspects"] {
  const { aspects } = worldSetup();
  return actor.is("character") ? aspects : aspects.slice(0, actor.is("mob") ? 1 : 2);
}

/** A ship, a fire or a monster with a body of its own has only the skills that it was given. */
export function hasSkillList(actor: FateActor): boolean {
  return actor.is("character") || !actor.system.ownBody;
}

/** One who arrives from a compendium gets the skills that this world needs. */
function completeSkills(actor: unknown): void {
  if (!isFateActor(actor) || actor.pack || !actor._stats.compendiumSource || !hasSkillList(actor)) return;
  const held = actor.items.contents
    .filter((item) => item.is("skill"))
    .map(({ name, system }) => ({ ...system.toObject(), name }));
  const lacked = skillsOnArrival(held, worldSetup().skills, currentRuleset().roles, actor.is("character"));
  const items = lacked.map(({ rank, ...skill }) => ({ ...skillItemData(skill, rank), _id: foundry.utils.randomID() }));
  if (items.length > 0) actor.updateSource({ items });
}

/** An actor from a compendium or a file takes this world's names for its skills, and its language's for its gear. */
function renameItems(actor: unknown): void {
  if (!isFateActor(actor)) return;
  const items = actor.items.contents.flatMap((item) => {
    if (isStock(item) && !actor.pack) return { ...item.toObject(), ...onArrival(item) };
    const name = item.is("skill") ? worldNameOf(item) : item.name;
    return name === item.name ? [] : { ...item.toObject(), name };
  });
  if (items.length > 0) actor.updateSource({ items });
}

/** Gives a blank actor what it needs for play. A copy or an import has its own, and keeps it. */
function outfit(actor: unknown, data: Actor.CreateData): void {
  if (!isFateActor(actor)) return;
  const character = actor.is("character");
  const blank = actor.items.size === 0 && actor.system.aspects.length === 0;
  // Some builds of Foundry fill every default into the data. Then it says nothing of what the creator chose.
  const filledIn = ["prototypeToken.width", "system.fullDefence"].some((path) => foundry.utils.hasProperty(data, path));
  const given = (path: string): boolean => !(blank && filledIn) && foundry.utils.hasProperty(data, path);
  const unset = Object.entries(tokenDefaults(actor.type)).filter(([key]) => !given(`prototypeToken.${key}`));
  actor.updateSource({ prototypeToken: Object.fromEntries(unset) });
  if (!blank || given("system.aspects") || actor.system.ownBody) return;

  const { skills, refresh } = worldSetup();
  const points = character && !given("system.fatePoints") ? { fatePoints: { base: refresh, refresh } } : {};
  actor.updateSource({
    items: skills.map((skill) => ({ ...skillItemData(skill), _id: foundry.utils.randomID() })),
    system: { aspects: startingSlots(actor).map((slot) => ({ ...slot, id: foundry.utils.randomID() })), ...points },
  });
}
