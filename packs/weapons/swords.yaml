folder: Swords
type: weapon
shared: { traits: [parrying], family: sword, weight: medium, wounds: { sharpness: 1 } }
records:
  - name: Shortsword
    icon: gladius
    description: A stabbing blade for the press of a shield wall or a narrow stair.
    system: { ratings: { weapon: 2 } }
  - name: Longsword
    icon: broadsword
    description: The straight, weighty sword of a professional, with a hand left over for a shield.
    system: { wounds: { heavy: true } }
  - name: Sabre
    icon: crossed-sabres
    description: A curved single edge that cuts in passing, from the saddle or on deck.
  - name: Rapier
    icon: piercing-sword
    description: A slender duelling blade that wins by a few inches of point.
    system: { traits: [keen, parrying], wounds: { piercing: 1 } }
  - name: Bastard sword
    icon: relic-blade
    description: Its long hilt takes one hand or both. In two hands it counts as a heavy weapon.
    system: { grip: either, wounds: { heavy: true } }
  - name: Greatsword
    icon: two-handed-sword
    description: As tall as its bearer's chin, and able to hold a bridge alone.
    system: { weight: heavy, grip: two, wounds: { heavy: true } }
