folder: Spears
type: weapon
shared: { family: spear, weight: medium, wounds: { sharpness: 1 } }
records:
  - name: Spear
    icon: barbed-spear
    description: Short enough for one hand, cheap enough for a whole levy.
    system: { traits: [reach] }
  - name: Javelin
    icon: thrown-spear
    description: A light spear, thrown just before the lines meet. Each throw uses one.
    system: { quantity: 3, attack: { skill: shoot, range: missile, spends: 1, thrown: true } }
