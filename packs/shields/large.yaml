folder: Large shields
type: shield
shared: { size: large }
records:
  - name: Hide wall shield
    icon: slashed-shield
    description: A whole bull's hide on a frame as tall as its bearer.
    system: { material: leather }
  - name: Wall shield
    icon: roman-shield
    description: A curved door of glued boards. A rank of them is a fortification.
    system: { material: wood }
  - name: Pavise
    icon: crenulated-shield
    description: A standing screen to reload a crossbow behind.
    system: { material: wood }
  - name: Iron wall shield
    icon: riot-shield
    description: Plated from rim to rim. Few can carry it, and little gets past it.
    system: { material: metal }
