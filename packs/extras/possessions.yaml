folder: Possessions
type: extra
records:
  - name: Rope
    icon: rope-coil
    description: Fifty feet of hemp, which is always ten too few.
  - name: Torches
    icon: torch
    description: Each burns for about an hour.
    system: { quantity: 3 }
  - name: Healer's kit
    icon: medical-pack
    description: Needles, clean linen and something strong to drink.
  - name: Repair tools
    icon: hammer-nails
    description: Rivets, awls, glue and a small hammer, for mending gear in camp.
