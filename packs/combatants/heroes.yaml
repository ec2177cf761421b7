folder: Heroes
skillList: core
records:
  - name: Brenna
    type: character
    icon: swordwoman
    description: A caravan guard with a good sword and, since the river crossing, nothing else.
    aspects:
      - Caravan guard of the salt road
      - Never the first to step back
      - My mother's longsword
      - Knows every innkeeper by name
    skills:
      {
        Contacts: 4,
        Fight: 3,
        Drive: 3,
        Physique: 2,
        Investigate: 2,
        Resources: 2,
        Athletics: 1,
        Deceive: 1,
        Lore: 1,
        Stealth: 1,
      }
    equipped: [Longsword]
  - name: Corvin
    type: character
    icon: bowman
    description: A quiet archer who looks over everyone's gear before he looks at their faces.
    aspects:
      - Poacher turned bowyer
      - Wanted in three forests
      - I can fix that by morning
    skills:
      {
        Shoot: 4,
        Crafts: 3,
        Stealth: 3,
        Fight: 2,
        Athletics: 2,
        Investigate: 2,
        Physique: 1,
        Burglary: 1,
        Deceive: 1,
        Lore: 1,
      }
    equipped: [Shortbow, Leather jerkin]
    stowed: [Dagger]
  - name: Dame Ysolde
    type: character
    icon: visored-helm
    description: A knight whose shield has been repainted more often than her hall.
    aspects:
      - Last knight of a drowned shire
      - An oath for every occasion
      - The line holds where I stand
    skills:
      {
        Fight: 4,
        Physique: 3,
        Will: 3,
        Athletics: 2,
        Provoke: 2,
        Rapport: 2,
        Empathy: 1,
        Lore: 1,
        Notice: 1,
        Resources: 1,
      }
    stunts: [Sword and Shield]
    equipped: [Bastard sword, Steel heater shield, Full plate]
  - name: Tamsin
    type: character
    icon: witch-face
    description: A young scholar with singed cuffs and a borrowed book.
    aspects:
      - Runaway from the College of Embers
      - I have to know what it does
      - Braver than I look
    skills:
      {
        Lore: 4,
        Will: 3,
        Notice: 3,
        Athletics: 2,
        Empathy: 2,
        Investigate: 2,
        Deceive: 1,
        Fight: 1,
        Rapport: 1,
        Stealth: 1,
      }
    equipped: [Quarterstaff, Fire bolt, Whisper of dread]
