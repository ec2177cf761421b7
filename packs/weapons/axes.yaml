folder: Axes
type: weapon
shared: { traits: [hewing], family: axe, weight: medium, wounds: { sharpness: 1 } }
records:
  - name: Hand axe
    icon: hatchet
    description: Splits kindling on most days and shields on the others.
    system: { ratings: { weapon: 2 } }
  - name: Battle axe
    icon: sharp-axe
    description: A bearded head on a short haft, good for hooking a shield's rim.
    system: { wounds: { heavy: true } }
  - name: Greataxe
    icon: battle-axe
    description: Two broad crescents on a long haft. It needs room, and soon makes some.
    system: { weight: heavy, grip: two, wounds: { heavy: true } }
