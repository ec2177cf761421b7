folder: Knacks
type: stunt
records:
  - name: Steady Aim
    icon: eye-target
    description: +2 to attack with Shoot when you have not moved since your last turn.
    system: { bonuses: [{ skill: shoot, action: attack, value: 2, condition: You have not moved }] }
  - name: Duellist
    icon: fencer
    description: +2 to create an advantage in close combat against a lone opponent.
    system: { bonuses: [{ skill: melee, action: advantage, value: 2, condition: Against a lone opponent }] }
  - name: Dive for Cover
    icon: dodging
    description: +2 to defend with Athletics against missiles when there is cover nearby.
    system:
      bonuses: [{ skill: athletics, action: defend, value: 2, condition: Against missiles with cover nearby }]
  - name: Field Armourer
    icon: anvil
    description: +2 to overcome with Smithing when you repair armour away from a forge.
    system:
      bonuses: [{ skill: smithing, action: overcome, value: 2, condition: Repairing armour in the field }]
  - name: Field Surgeon
    icon: scalpel
    description: +2 to overcome with Lore when you treat a physical consequence.
    system: { bonuses: [{ skill: lore, action: overcome, value: 2, condition: Treating an injury }] }
