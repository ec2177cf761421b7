folder: Munitions
type: weapon
shared:
  era: powder
  weight: heavy
  attack: { skill: shoot, range: missile, defendedBy: [athletics], blast: true, spends: 1, thrown: true }
  ratings: { weapon: 2 }
records:
  - name: Powder bomb
    icon: stick-grenade
    description: An iron ball with a short fuse. Everyone in the target's zone meets the whole roll, and takes 2 more.
    system: { quantity: 2, attack: { extraStress: 2 }, wounds: { modifiers: [{ name: Blast, value: 2 }] } }
  - name: Fire pot
    icon: wildfires
    description: Pitch and oil in thin clay. A hit leaves the zone burning.
    system:
      era: steel
      quantity: 3
      weight: medium
      attack: { leaves: Burning, leavesOn: zone }
      wounds: { modifiers: [{ name: Flame, value: 1 }] }
  - name: Blunderbuss
    icon: sawed-off-shotgun
    description: A flared barrel full of nails, with powder for six shots. It sweeps a zone, and must then be reloaded.
    system: { grip: two, quantity: 6, attack: { thrown: false, shots: 1, extraStress: 1 }, wounds: { maximum: 3 } }
