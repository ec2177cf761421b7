folder: Weapon and Shield
type: stunt
records:
  - name: Sword and Shield
    icon: broadsword
    description: Blade and board move as one. +2 to defend with a shield while you wield a sword.
    system: { shieldFamily: sword }
  - name: Knife and Shield
    icon: plain-dagger
    description: You fight from close behind the rim. +2 to defend with a shield while you wield a knife.
    system: { shieldFamily: knife }
  - name: Axe and Shield
    icon: sharp-axe
    description: The haft guards what the shield does not. +2 to defend with a shield while you wield an axe.
    system: { shieldFamily: axe }
  - name: Mace and Shield
    icon: flanged-mace
    description: You beat blows aside with either hand. +2 to defend with a shield while you wield a mace or club.
    system: { shieldFamily: mace }
  - name: Hammer and Shield
    icon: warhammer
    description: You catch blades under the hammer's beak. +2 to defend with a shield while you wield a hammer.
    system: { shieldFamily: hammer }
  - name: Flail and Shield
    icon: flail
    description: The circling chain keeps foes on your covered side. +2 to defend with a shield while you wield a flail.
    system: { shieldFamily: flail }
  - name: Spear and Shield
    icon: barbed-spear
    description: Your point keeps them at a distance. +2 to defend with a shield while you wield a spear.
    system: { shieldFamily: spear }
  - name: Sling and Shield
    icon: sling
    description: You loose your stone without leaving cover. +2 to defend with a shield while you wield a sling.
    system: { shieldFamily: sling }
  - name: Pistol and Shield
    icon: revolver
    description: You aim around the edge and show nothing else. +2 to defend with a shield while you wield a pistol.
    system: { shieldFamily: pistol }
