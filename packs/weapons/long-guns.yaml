folder: Long guns
type: weapon
shared: { era: modern, family: long gun, weight: heavy, grip: two, attack: { skill: shoot, range: missile } }
records:
  - name: Musket
    icon: musket
    description: A smooth bore and a heavy ball, trusted most in volleys.
    system: { era: powder, traits: [crushing, slow], wounds: { maximum: 4 } }
  - name: Shotgun
    icon: sawed-off-shotgun
    description: Ruinous across a room, though armour stops its pellets well.
    system: { wounds: { maximum: 5 } }
  - name: Submachine gun
    icon: mp5
    description: Pistol rounds, a great many at a time.
    system: { wounds: { maximum: 4 } }
  - name: Hunting rifle
    icon: winchester-rifle
    description: Made to drop an elk with one shot from the far side of a valley.
    system: { wounds: { maximum: 5, piercing: 1 } }
  - name: Assault rifle
    icon: ak47
    description: An infantry weapon that works in mud, sand and untrained hands.
    system: { wounds: { maximum: 6, piercing: 1 } }
  - name: Sniper rifle
    icon: lee-enfield
    description: A long barrel and a good glass, for someone with patience.
    system: { wounds: { maximum: 7, piercing: 2 } }
