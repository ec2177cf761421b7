folder: Fate Core
type: skill
records:
  - name: Athletics
    icon: sprint
    description: Running, climbing, leaping, and being elsewhere when the blow lands.
    system: { key: athletics }
  - name: Burglary
    icon: lockpicks
    description: Getting past locks, traps and watchful owners.
    system: { key: burglary }
  - name: Contacts
    icon: shaking-hands
    description: Knowing someone who knows, wherever you are.
    system: { key: contacts }
  - name: Crafts
    icon: toolbox
    description: Making and mending. It repairs gear of metal, wood and leather alike.
    system: { key: crafts }
  - name: Deceive
    icon: duality-mask
    description: Lies, disguises and feints.
    system: { key: deceive }
  - name: Drive
    icon: steering-wheel
    description: Handling a vehicle when the road turns unfriendly.
    system: { key: drive }
  - name: Empathy
    icon: heart-inside
    description: Reading moods and motives. It sets who acts first in a mental conflict.
    system: { key: empathy }
  - name: Fight
    icon: crossed-swords
    description: Attack and defence within arm's reach, armed or not.
    system: { key: fight }
  - name: Investigate
    icon: magnifying-glass
    description: Patient searching, and putting the pieces together.
    system: { key: investigate }
  - name: Lore
    icon: book-cover
    description: What you have studied, and where to look up the rest.
    system: { key: lore }
  - name: Notice
    icon: semi-closed-eye
    description: Catching things at a glance. It sets who acts first in a fight.
    system: { key: notice }
  - name: Physique
    icon: muscle-up
    description: Strength and stamina. It adds physical stress boxes and carries heavy gear.
    system: { key: physique }
  - name: Provoke
    icon: shouting
    description: Stirring fear, anger or shame. It makes mental attacks.
    system: { key: provoke }
  - name: Rapport
    icon: conversation
    description: Winning trust and goodwill.
    system: { key: rapport }
  - name: Resources
    icon: two-coins
    description: Money, credit and the things they can fetch.
    system: { key: resources }
  - name: Shoot
    icon: archery-target
    description: Attacking from afar, with anything from a sling to a rifle.
    system: { key: shoot }
  - name: Stealth
    icon: hidden
    description: Going unseen and unheard.
    system: { key: stealth }
  - name: Will
    icon: brain
    description: Keeping your head. It defends against mental attacks and adds mental stress boxes.
    system: { key: will }
