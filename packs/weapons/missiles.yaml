folder: Bows, crossbows and slings
type: weapon
shared: { grip: two, attack: { skill: shoot, range: missile }, wounds: { sharpness: 1 } }
records:
  - name: Shortbow
    icon: pocket-bow
    description: A hunter's bow, quick to draw among trees or from horseback.
    system: { family: bow, weight: medium }
  - name: Longbow
    icon: bow-arrow
    description: A stave of yew that takes years to master and drives an arrow through mail.
    system: { traits: [keen], family: bow, weight: medium, wounds: { piercing: 1 }, ratings: { weapon: 4 } }
  - name: Crossbow
    icon: crossbow
    description: Learnt in a week, and happy to wait loaded behind a door.
    system: { traits: [crushing, slow], family: crossbow, weight: heavy, wounds: { piercing: 1 } }
  - name: Arbalest
    icon: heavy-arrow
    description: A steel crossbow wound by a crank. Its bolt has little respect for plate.
    system: { traits: [crushing, slow], family: crossbow, weight: heavy, wounds: { heavy: true, piercing: 2 } }
  - name: Sling
    icon: sling
    description: A cord, a pouch and any stone from the road.
    system: { family: sling, weight: light, grip: one, wounds: { sharpness: 0 } }
