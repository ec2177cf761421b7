import { activeEffectsOf } from "../documents/effect";
import { openSheet, type Editable } from "../documents/lookup";
import { enqueue } from "../foundry/queue";
import { checkSaved, refuse, type Done } from "../foundry/refusal";
import { localize } from "../foundry/words";

export interface EffectView {
  uuid: string;
  name: string;
  /** The item that passes it on. */
  source: string;
  on: boolean;
  suppressed: boolean;
}

export function effectViews(document: Editable): EffectView[] {
  return activeEffectsOf(document).map(({ uuid, name, parent, disabled, isSuppressed }) => ({
    uuid,
    name,
    source: parent === document ? "" : (parent?.name ?? ""),
    on: !disabled,
    suppressed: isSuppressed,
  }));
}

function effectAt(document: Editable, uuid: string | undefined): ActiveEffect.Implementation | undefined {
  return activeEffectsOf(document).find((effect) => effect.uuid === uuid);
}

export function switchEffect(document: Editable, uuid: string | undefined, on: boolean): Promise<Done> {
  return enqueue(document.uuid, async () => {
    const effect = effectAt(document, uuid);
    if (!effect) return refuse("entryGone");
    return effect.disabled === on ? checkSaved(await effect.update({ disabled: !on })) : undefined;
  });
}

export async function editEffect(document: Editable, uuid: string | undefined): Promise<Done> {
  const effect = effectAt(document, uuid);
  return effect ? void (await openSheet(effect)) : refuse("entryGone");
}

export async function addEffect(document: Editable): Promise<Done> {
  const data = { name: localize("Sheet.Effect.new"), img: document.img };
  const effect = await ActiveEffect.implementation.create(data, { parent: document });
  return effect ? editEffect(document, effect.uuid) : refuse("notSaved");
}

export async function deleteEffect(document: Editable, uuid: string | undefined): Promise<Done> {
  const effect = effectAt(document, uuid);
  return effect ? checkSaved(await effect.delete()) : refuse("entryGone");
}

/** Such a field shows the value with the effect in it, and saving that would add the effect twice. */
export function lockOverridden(sheet: HTMLElement, actor: Actor.Implementation): void {
  for (const control of sheet.querySelectorAll<HTMLElement>("[name]:not([data-item-id] *)")) {
    if (!foundry.utils.hasProperty(actor.overrides, control.getAttribute("name") ?? "")) continue;
    control.toggleAttribute("disabled", true);
    control.dataset.tooltipText = localize("Sheet.Effect.overrides");
  }
}
