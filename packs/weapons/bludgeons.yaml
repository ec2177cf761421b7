folder: Maces, hammers and staves
type: weapon
shared: { traits: [crushing], weight: medium }
records:
  - name: Club
    icon: wood-club
    description: A length of hard wood, thicker at the end that matters.
    system: { traits: [], family: mace, ratings: { weapon: 2 } }
  - name: Mace
    icon: flanged-mace
    description: Iron flanges that bruise through mail and never need a whetstone.
    system: { family: mace, wounds: { heavy: true } }
  - name: Morning star
    icon: spiked-mace
    description: A mace with spikes, for those who found the plain kind too subtle.
    system: { family: mace, wounds: { sharpness: 1, heavy: true } }
  - name: Flail
    icon: flail
    description: A weight on a chain, hard to parry and harder to learn.
    system: { traits: [flexible], family: flail, wounds: { heavy: true } }
  - name: Warhammer
    icon: warhammer
    description: A small face for denting plate, and a beak for opening it.
    system: { family: hammer, wounds: { heavy: true, piercing: 1 } }
  - name: Maul
    icon: flat-hammer
    description: A sledge taken to war. Slow to lift and final on arrival.
    system: { family: hammer, weight: heavy, grip: two, wounds: { heavy: true } }
  - name: Quarterstaff
    icon: bo
    description: Six feet of ash that passes any gate as a walking stick.
    system: { traits: [parrying], family: staff, weight: heavy, grip: two, ratings: { weapon: 2 } }
