import type { Weapon } from "../documents/item";
import { everyActor, itemAt, packItems } from "../documents/lookup";
import { localName } from "../documents/stock-names";
import { askOnce } from "../foundry/dialogs";
import { checkSaved, type Done } from "../foundry/refusal";
import { listed, localize } from "../foundry/words";
import type { WeaponTrait } from "../rules/stress/traits";

function everyWeapon(): Weapon[] {
  // An unlinked token's weapon follows its base actor's, unless the token has its own.
  const items = [...game.items.contents, ...everyActor().flatMap((actor) => actor.items.contents)];
  return items.filter((item) => item.is("weapon"));
}

/** Offers the compendium's traits to the copies of its weapons that have none. */
export async function offerTraits(): Promise<unknown> {
  const stock = (await packItems("weapons")).filter((item) => item.is("weapon"));
  const traitsFor = ({ name, system, _stats }: Weapon): WeaponTrait[] => {
    const original = stock.find(
      (item) => item.uuid === _stats.compendiumSource || [item.name, localName(item)].includes(name),
    );
    return system.traits.length > 0 ? [] : [...(original?.system.traits ?? [])];
  };
  const plain = everyWeapon().filter((weapon) => traitsFor(weapon).length > 0);
  if (plain.length === 0) return undefined;
  const text = listed([...new Set(plain.map(({ name }) => name))]);
  return askOnce({
    title: "Setting.weaponTraits.name",
    confirm: "Traits.give",
    template: "dialogs/confirm",
    context: { heading: localize("Traits.offer"), text },
    async submit() {
      const refusals: Done[] = [];
      for (const uuid of plain.map((weapon) => weapon.uuid)) {
        const weapon = itemAt(uuid);
        const traits = weapon?.is("weapon") ? traitsFor(weapon) : [];
        if (weapon && traits.length > 0) refusals.push(checkSaved(await weapon.update({ system: { traits } })));
      }
      return refusals.find(Boolean);
    },
  });
}
