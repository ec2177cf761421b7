folder: Modern armour
type: armour
shared: { era: modern }
records:
  - name: Kevlar vest
    icon: kevlar-vest
    description: Woven fibre that catches a bullet far better than a knife.
    system: { class: reinforced, wounds: { kind: kevlar }, ratings: { armour: 2 } }
  - name: Combat suit
    icon: armor-vest
    description: Ceramic plates, a helmet and guards for every limb.
    system: { class: heavy, gauntlets: without, wounds: { kind: combatSuit } }
