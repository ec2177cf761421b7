import { attack } from "../cards/attack/roll";
import type { FateActor } from "../documents/actor";
import { armedWith, attacksOf, type AttackSource } from "../documents/attacks";
import { askOnce, numberOf, textOf } from "../foundry/dialogs";
import { checkLength } from "../foundry/input";
import { checkSaved, isRefusal, refuse, type Done } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { viewedScene } from "../foundry/user";
import { onViewedFloor } from "../foundry/versions";
import { listed, localize } from "../foundry/words";
import { actingParties, mine, nameOfToken } from "../play/parties";
import { caughtIn, isZone, seenIn, zoneAt, zonesOn } from "../play/zones";
import { layOut, MOST_LAID_OUT } from "../rules/fate/zones";
import { setPinned } from "./labels";
import { outlineOf, ZONE_COLOURS } from "./outlines";

/** Foundry's types give a region the flags of a note, so these are passed as a plain object. */
function zoneFlags(zone: boolean): object {
  return { [SYSTEM_ID]: { zone } };
}

function checkZoneNames(names: readonly string[]): Done {
  if (names.length > MOST_LAID_OUT) return refuse("tooManyZones", { limit: MOST_LAID_OUT });
  return names.map(checkLength).find(Boolean);
}

/** Divides a scene among new zones, and outlines and labels each. Foundry would draw a region as stripes, and with no name. */
async function layOutZones(scene: Scene.Implementation, names: readonly string[]): Promise<Done> {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height, size } = scene.dimensions;
  const regions = layOut(names.length, { x, y, width, height }, size).map((area, index) => ({
    name: names[index] ?? "",
    color: ZONE_COLOURS[index % ZONE_COLOURS.length],
    shapes: [{ type: "rectangle", ...area } as const],
    ...onViewedFloor(),
    flags: zoneFlags(true),
  }));
  const made = await scene.createEmbeddedDocuments("Region", regions);
  const laidOut = zonesOn(scene).filter((zone) => made.some(({ id }) => id === zone.id));
  await scene.createEmbeddedDocuments("Drawing", laidOut.map(outlineOf));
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
  const names = caughtIn(zone, actor).flatMap((token) => (seenIn(zone).includes(token) ? nameOfToken(token) : []));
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
      return attack(actor, source, { zone, modifier: numberOf(answers, "modifier") ?? 0 });
    },
  });
}
