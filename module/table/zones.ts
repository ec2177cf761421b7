import { attack } from "../cards/attack/roll";
import { isFateActor, type FateActor } from "../documents/actor";
import { armedWith, attacksOf, type AttackSource } from "../documents/attacks";
import { isTakenOut } from "../documents/fighter";
import { askOnce, numberOf, textOf } from "../foundry/dialogs";
import { checkLength } from "../foundry/input";
import { checkSaved, isRefusal, refuse, type Done, type Refusal } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { viewedScene } from "../foundry/user";
import { listed, localize } from "../foundry/words";
import type { Message } from "../play/cards";
import { actingParties, mine } from "../play/parties";
import { isZone, seenIn, tokensIn, zoneAt, type Zone } from "../play/zones";
import { layOut, MOST_LAID_OUT } from "../rules/fate/zones";
import { setPinned } from "./labels";

/** Far enough apart to tell neighbours by, in the order that they are laid out. */
const COLOURS = ["#c9803a", "#4f8fc0", "#6aa84f", "#b0609f", "#c9b53a"];

/** Foundry's types give a region the flags of a note, so these are passed as a plain object. */
function zoneFlags(zone: boolean): object {
  return { [SYSTEM_ID]: { zone } };
}

function checkZoneNames(names: readonly string[]): Done {
  if (names.length > MOST_LAID_OUT) return refuse("tooManyZones", { limit: MOST_LAID_OUT });
  return names.map(checkLength).find(Boolean);
}

/** Divides a scene among new zones, and labels each with its name, which Foundry does not draw. */
async function layOutZones(scene: Scene.Implementation, names: readonly string[]): Promise<Done> {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height, size } = scene.dimensions;
  const regions = layOut(names.length, { x, y, width, height }, size).map((area, index) => ({
    name: names[index] ?? "",
    color: COLOURS[index % COLOURS.length],
    shapes: [{ type: "rectangle", ...area } as const],
    visibility: CONST.REGION_VISIBILITY.ALWAYS,
    flags: zoneFlags(true),
  }));
  const made = await scene.createEmbeddedDocuments("Region", regions);
  for (const { id } of made) {
    const refusal = await setPinned(scene, { aspect: "", zone: id ?? "" }, true);
    if (refusal) return refusal;
  }
  return checkSaved(made.length === regions.length);
}

/** `marks` says of regions, by id, whether each is to be a zone. */
export async function saveZones(
  scene: Scene.Implementation,
  marks: ReadonlyMap<string, boolean>,
  names: readonly string[],
): Promise<Done> {
  const refusal = game.user.isGM ? checkZoneNames(names) : refuse("gmOnly");
  if (refusal) return refusal;
  if (!game.scenes.has(scene.id ?? "")) return refuse("noScene");
  const updates = scene.regions
    .filter((region) => marks.get(region.id ?? "") === !isZone(region))
    .map((region) => ({ _id: region.id, flags: zoneFlags(!isZone(region)) }));
  const marked = updates.length === 0 || (await scene.updateEmbeddedDocuments("Region", updates)).length > 0;
  return checkSaved(marked) ?? (names.length > 0 ? layOutZones(scene, names) : undefined);
}

export async function askZones(): Promise<unknown> {
  const scene = viewedScene();
  if (!scene) return refuse("noScene");
  const regions = scene.regions.map((region) => ({ id: region.id ?? "", name: region.name, marked: isZone(region) }));
  const namesIn = (answers: FormData): string[] =>
    textOf(answers, "names")
      .split("\n")
      .map((name) => name.trim())
      .filter(Boolean);
  return askOnce({
    title: "Zone.edit",
    confirm: "Table.save",
    template: "table/zones-form",
    context: { regions, laysOut: !regions.some(({ marked }) => marked) },
    submit: (answers) => saveZones(scene, new Map(regions.map(({ id }) => [id, answers.has(id)])), namesIn(answers)),
  });
}

/**
 * It meets everyone else there who is still standing, with its whole total. If only hidden tokens are there it names
 * no target, just as if the zone were empty, and the GM can defend with them.
 */
export function attackZone(
  actor: FateActor,
  source: AttackSource,
  zone: Zone,
  modifier = 0,
): Promise<Message | Refusal> {
  const there = tokensIn(zone).filter(
    ({ actor: other }) => isFateActor(other) && other !== actor && !isTakenOut(other),
  );
  const targets = game.user.isGM || there.some(({ hidden }) => !hidden) ? there : [];
  return attack(actor, source, { targets, zone, modifier, splits: false });
}

/** What is shot or thrown is offered first, and words last. */
function suitsZone(actor: FateActor, source: AttackSource): number {
  const { harm, range } = armedWith(actor, source, currentRuleset()).strike;
  return harm === "physical" ? 1 + Number(range === "missile") : 0;
}

export async function askZoneAttack(uuid: string): Promise<unknown> {
  const parties = actingParties();
  if (isRefusal(parties)) return parties;
  const [by] = parties;
  const actor = by && parties.length === 1 ? mine(by) : refuse("selectOneRoller");
  if (isRefusal(actor)) return actor;
  const zone = zoneAt(uuid);
  if (!zone) return refuse("zoneGone");
  const attacks = attacksOf(actor).sort((a, b) => suitsZone(actor, b.source) - suitsZone(actor, a.source));
  const names = seenIn(zone).flatMap((token) => (token.actor?.uuid === actor.uuid ? [] : [token.name]));
  return askOnce({
    title: "Zone.attack",
    confirm: "Roll.roll",
    template: "table/zone-attack",
    context: {
      heading: localize("Zone.attackBy", { name: by?.name ?? "", zone: zone.name }),
      meets: names.length > 0 ? localize("Zone.meets", { names: listed(names) }) : localize("Zone.empty"),
      attacks: attacks.map(({ label }, value) => ({ value, label })),
    },
    submit(answers) {
      const source = attacks[numberOf(answers, "attack") ?? 0]?.source;
      if (!source || !zoneAt(uuid)) return refuse(source ? "zoneGone" : "cannotAttack");
      return attackZone(actor, source, zone, numberOf(answers, "modifier") ?? 0);
    },
  });
}
