folder: Unusual weapons
type: weapon
records:
  - name: Monofilament sword
    icon: energy-sword
    description: Its edge is a single strand, too fine to see. Sheathe it with care.
    system:
      {
        era: modern,
        traits: [keen],
        family: sword,
        weight: medium,
        wounds: { sharpness: 2, piercing: 1 },
        ratings: { weapon: 4 },
      }
  - name: Enchanted blade
    icon: rune-sword
    description: An example of unique gear, with an aspect, a bonus and 1 extra stress. Copy it to make your own.
    system:
      traits: [parrying]
      family: sword
      weight: medium
      aspects: [{ text: Runes that wake near the dead }]
      bonuses: [{ skill: melee, action: attack, value: 1, condition: Against the undead }]
      attack: { extraStress: 1 }
      wounds: { sharpness: 1, heavy: true }
  - name: Grenade
    icon: stick-grenade
    description: An example of an area attack. Everyone in the zone meets the whole roll, shields are no help, and each throw uses one.
    system:
      era: modern
      weight: heavy
      quantity: 3
      attack:
        {
          skill: shoot,
          range: missile,
          defendedBy: [athletics],
          bypassShield: true,
          extraStress: 2,
          spends: 1,
          thrown: true,
          blast: true,
        }
      wounds: { sharpness: 1, modifiers: [{ name: Blast, value: 1 }] }
      ratings: { weapon: 2 }
