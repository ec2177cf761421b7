folder: Cloth and leather
type: armour
shared: { wounds: { kind: padded } }
records:
  - name: Padded gambeson
    icon: sleeveless-jacket
    description: Twenty layers of quilted linen, hot in summer and welcome in a fight.
    system: { class: light }
  - name: Leather jerkin
    icon: leather-vest
    description: Thick hide that turns one good cut and then needs a needle.
    system: { class: light }
  - name: Studded leather
    icon: leather-armor
    description: Hardened leather, set close with iron studs.
    system: { class: reinforced }
  - name: Ring-sewn leather
    icon: scale-mail
    description: A leather coat covered in stitched rings and discs, the poor soldier's mail.
    system: { class: reinforced }
