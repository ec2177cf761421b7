folder: Spells
type: extra
shared: { attacks: true, cost: 1 }
records:
  - name: Fire bolt
    icon: fireball
    description: A dart of flame, cast with Lore and dodged like any missile. It deals 1 extra stress.
    system:
      attack: { skill: lore, range: missile, extraStress: 1 }
      wounds: { modifiers: [{ name: Flame, value: 1 }] }
      ratings: { weapon: 2 }
  - name: Whisper of dread
    icon: dread-skull
    description: A voice only the victim hears, cast with Lore and resisted with Will. No armour keeps it out.
    system: { attack: { skill: lore, harm: mental, range: missile }, ratings: { weapon: 1 } }
  - name: Firestorm
    icon: fire-wave
    description: Flame fills the target's zone, and a hit leaves it burning. The caster must gather their strength before the next.
    system:
      attack: { skill: lore, range: missile, blast: true, shots: 1, leaves: Burning, leavesOn: zone }
      wounds: { modifiers: [{ name: Flame, value: 1 }] }
      ratings: { weapon: 2 }
  - name: Grasping frost
    icon: sparkles
    description: Cold that no shield keeps off, cast with Lore. A hit leaves its victim stiff with frost.
    system:
      { attack: { skill: lore, range: missile, bypassShield: true, leaves: Stiff with frost }, ratings: { weapon: 1 } }
