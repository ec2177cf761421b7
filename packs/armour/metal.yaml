folder: Mail and plate
type: armour
records:
  - name: Mail hauberk
    icon: chain-mail
    description: A knee-length shirt of riveted rings, with leather on the limbs.
    system: { class: medium, wounds: { kind: chain } }
  - name: Breastplate
    icon: breastplate
    description: One shaped plate over the vitals, and leather for the rest.
    system: { class: medium, wounds: { kind: chain } }
  - name: Banded armour
    icon: layered-armor
    description: Overlapping iron hoops that bend with the body, over leather sleeves and leggings.
    system: { class: medium, wounds: { kind: chain } }
  - name: Plate and mail
    icon: chest-armor
    description: Plates and mail over a leather coat, with gauntlets to match.
    system: { class: heavy, wounds: { kind: plate } }
  - name: Full plate
    icon: black-knight-helm
    description: Jointed steel from crown to heel, fitted to one body at the price of a farm.
    system: { class: superHeavy, wounds: { kind: fullPlate } }
