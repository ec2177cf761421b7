folder: Wounds
type: skill
records:
  - name: Toughness
    icon: stone-wall
    description: Staying upright when hurt. Every two levels give a wound box.
    system: { key: toughness }
  - name: Might
    icon: weight-lifting-up
    description: Sheer bulk and power. Every two levels give a wound box.
    system: { key: might }
  - name: Armour Training
    icon: armor-upgrade
    description: Moving and fighting in harness. Where the table uses it, it limits what you can wear.
    system: { key: armourTraining }
  - name: Piercing
    icon: armor-punch
    description: Finding the weak spot. A piercing weapon uses this level when it is higher than its own.
    system: { key: piercing }
