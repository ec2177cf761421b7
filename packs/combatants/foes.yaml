folder: Foes
skillList: core
records:
  - name: Sellsword
    type: npc
    icon: barbute
    description: A veteran in dented plate, loyal until the end of the month.
    aspects:
      - Veteran of both sides
      - No coin is worth dying for
    skills: { Fight: 3, Physique: 2, Athletics: 1 }
    equipped: [Longsword, Plate and mail]
  - name: Bandit
    type: npc
    icon: bandit
    description: A lean figure who steps into the road with a short blade and a short speech.
    aspects:
      - Hungry road robber
      - Brave only in company
    skills: { Fight: 2, Athletics: 1, Physique: 0 }
    equipped: [Shortsword, Leather jerkin]
    unlinked: true
  - name: Raider chief
    type: npc
    icon: viking-helmet
    description: First off the boat and last to leave the burning hall.
    aspects:
      - Terror of the river towns
      - Cannot refuse a challenge
    skills: { Fight: 4, Physique: 3, Provoke: 3, Athletics: 2, Will: 2, Notice: 1, Rapport: 1 }
    stunts: [Axe and Shield]
    equipped: [Battle axe, Round shield, Mail hauberk]
    stowed: [Long knife]
  - name: Crossbow veteran
    type: npc
    icon: brodie-helmet
    description: A siege-worn soldier who picks a wall first and a target second.
    aspects:
      - Survivor of nine sieges
      - Slow to leave good cover
    skills: { Shoot: 3, Notice: 2, Physique: 1, Fight: 1, Athletics: 1 }
    stunts: [Steady Aim]
    equipped: [Crossbow, Breastplate]
    stowed: [Dagger]
    unlinked: true
  - name: Town guards
    type: mob
    icon: guards
    description: Four spears in the town's colours, near the end of a long shift.
    aspects:
      - Strength in numbers
      - Not paid enough for this
    skills: { Fight: 2, Athletics: 1, Notice: 1 }
    equipped: [Spear, Padded gambeson]
    grade: fair
    size: 4
    unlinked: true
  - name: Angry rabble
    type: mob
    icon: dark-squad
    description: Neighbours with cudgels and a grievance.
    aspects:
      - Someone must be to blame
    skills: { Fight: 1, Provoke: 1 }
    equipped: [Club]
    grade: average
    size: 6
    unlinked: true
