folder: Polearms
type: weapon
shared: { traits: [reach], family: polearm, weight: heavy, grip: two, reach: true, wounds: { sharpness: 1 } }
records:
  - name: Halberd
    icon: halberd
    description: Axe, spike and hook on one pole, with an answer for foot and horse alike.
    system: { traits: [reach, hewing], wounds: { heavy: true } }
  - name: Glaive
    icon: glaive
    description: A long single-edged blade on a staff, swung in wide arcs.
  - name: Pike
    icon: spears
    description: Three times a soldier's height. Fearsome in a hedge of them, awkward alone.
    system: { wounds: { piercing: 1 } }
  - name: Poleaxe
    icon: sharp-halberd
    description: What one armoured knight brings to open another.
    system: { traits: [reach, crushing], wounds: { heavy: true, piercing: 1 } }
