import { refuse } from "../../foundry/refusal";
import { localize } from "../../foundry/words";
import { tokensIn, type Zone, zonesOn } from "../../play/zones";
import { labelsOf, setPinned } from "../../table/labels";
import { saveZones } from "../../table/zones";
import { allTrue, type Comparison, orThrow, waitUntil } from "../check";
import type { Fixtures } from "../scratch";

/** The scratch scene is never in view, and the zone is tested as soon as it is made. */
async function withZone(
  { linked: { token } }: Fixtures,
  check: (zone: Zone, scene: Scene.Implementation) => Comparison | Promise<Comparison>,
): Promise<Comparison> {
  const scene = await orThrow<Scene.Implementation>(token.parent ?? refuse("noScene"));
  await orThrow(saveZones(scene, new Map(), [localize("SelfCheck.title")]));
  const zone = await orThrow<Zone>(zonesOn(scene).at(-1) ?? refuse("zoneGone"));
  try {
    return await check(zone, scene);
  } finally {
    await setPinned(scene, { aspect: "", zone: zone.id ?? "" }, false);
    await zone.delete();
  }
}

export async function regionTest(fixtures: Fixtures): Promise<Comparison> {
  const { token } = fixtures.linked;
  const { sceneX: x = 0, sceneY: y = 0 } = token.parent?.dimensions ?? {};
  await token.update({ x, y });
  return withZone(fixtures, async (zone, { dimensions }) => {
    const inside = tokensIn(zone).includes(token);
    const bounds = zone.bounds.x === x && zone.bounds.width === dimensions.sceneWidth;
    await zone.update({ shapes: [{ type: "rectangle", x: x + dimensions.sceneWidth / 2, y, width: 1, height: 1 }] });
    return allTrue({ inside, bounds, outside: !tokensIn(zone).includes(token) });
  });
}

export function drawingLabels(fixtures: Fixtures): Promise<Comparison> {
  return withZone(fixtures, async (zone, scene) => {
    const stored = (): unknown => labelsOf(scene, { aspect: "", zone: zone.id ?? "" })[0]?.toObject().text;
    const made = stored() === zone.name;
    const name = foundry.utils.randomID();
    await zone.update({ name });
    return allTrue({ made, follows: await waitUntil(() => stored() === name) });
  });
}

export async function enricherLinks(): Promise<Comparison> {
  const page = Object.assign(document.createElement("div"), { hidden: true });
  page.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>[[/ask 2]]</p>");
  document.body.append(page);
  const button = page.querySelector<HTMLElement>(".sunder-ask");
  const listens = button !== null && (await waitUntil(() => Boolean(button.onclick)));
  page.remove();
  return allTrue({ drawn: button !== null, listens });
}
