folder: Knives
type: weapon
shared: { traits: [keen], family: knife, weight: light, wounds: { sharpness: 1 } }
records:
  - name: Dagger
    icon: plain-dagger
    description: A hand's length of double-edged steel, worn by anyone who can afford a belt.
  - name: Long knife
    icon: bowie-knife
    description: As long as a forearm, and as much use in camp as in an alley.
  - name: Stiletto
    icon: stiletto
    description: All point and no edge, made to find the gap between two plates.
    system: { wounds: { piercing: 1 } }
  - name: Thrown knives
    icon: thrown-daggers
    description: Flat, balanced blades in a bandolier. Each throw uses one.
    system: { quantity: 6, attack: { skill: shoot, range: missile, spends: 1, thrown: true } }
