folder: Wounds firefight
skillList: wounds
records:
  - name: Marshal Okafor
    type: character
    icon: law-star
    description: The only law for two hundred miles, and in no hurry about it.
    aspects:
      - Marshal of the dry counties
      - Always gives one warning too many
      - Knows every back road
    skills:
      {
        Shoot: 4,
        Notice: 3,
        Will: 3,
        Toughness: 2,
        Investigate: 2,
        Provoke: 2,
        Athletics: 1,
        Drive: 1,
        Fight: 1,
        Rapport: 1,
      }
    equipped: [Revolver, Kevlar vest]
  - name: Doc Reyes
    type: character
    icon: doctor-face
    description: A surgeon who would rather take bullets out than put them in.
    aspects:
      - Army surgeon gone private
      - Treats anyone who is bleeding
      - Steady hands
    skills:
      { Lore: 4, Empathy: 3, Will: 3, Notice: 2, Rapport: 2, Shoot: 2, Athletics: 1, Contacts: 1, Drive: 1, Fight: 1 }
    stunts: [Field Surgeon]
    equipped: [Service pistol, Healer's kit]
  - name: Gunhand
    type: npc
    icon: western-hat
    description: Hired by the day, and quicker to draw than to think.
    aspects:
      - Gun for hire
      - Something to prove
    skills: { Shoot: 2, Athletics: 1, Fight: 1 }
    equipped: [Revolver]
    stowed: [Dagger]
    unlinked: true
  - name: Enforcer
    type: npc
    icon: full-motorcycle-helmet
    description: A wall of black plates that the company sends when letters have failed.
    aspects:
      - The company's last word
      - Follows orders off a cliff
    skills: { Toughness: 4, Shoot: 3, Might: 2, Physique: 2, Fight: 1, Athletics: 1, Armour Training: 1 }
    hardy: [Has been shot before]
    equipped: [Shotgun, Combat suit]
    stowed: [Long knife]
