folder: Pistols
type: weapon
shared: { era: modern, family: pistol, weight: medium, attack: { skill: shoot, range: missile } }
records:
  - name: Pocket pistol
    icon: walther-ppk
    description: Small enough for a sleeve, and best used across a card table.
    system: { wounds: { maximum: 2 }, ratings: { weapon: 2 } }
  - name: Flintlock pistol
    icon: crossed-pistols
    description: One ball, a great deal of smoke, and then a serviceable club.
    system: { era: powder, traits: [crushing, slow], wounds: { maximum: 3 } }
  - name: Revolver
    icon: revolver
    description: Six shots and very little that can jam.
    system: { wounds: { maximum: 3 } }
  - name: Service pistol
    icon: glock
    description: The plain self-loader on the hip of soldiers and police.
    system: { wounds: { maximum: 3 } }
  - name: Magnum
    icon: desert-eagle
    description: More pistol than most wrists want.
    system: { wounds: { maximum: 4 } }
