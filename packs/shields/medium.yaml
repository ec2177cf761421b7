folder: Medium shields
type: shield
shared: { size: medium }
records:
  - name: Hide round shield
    icon: zebra-shield
    description: Layers of oxhide stretched on a hoop, favoured by those who must run.
    system: { material: leather }
  - name: Round shield
    icon: round-shield
    description: Limewood planks around an iron boss, made to overlap its neighbour.
    system: { material: wood }
  - name: Kite shield
    icon: templar-shield
    description: Broad at the shoulder and tapering to the shin, it covers a rider's whole side.
    system: { material: wood }
  - name: Heater shield
    icon: checked-shield
    description: A flat-topped shield with plenty of room for a coat of arms.
    system: { material: wood }
  - name: Steel heater shield
    icon: cross-shield
    description: The knightly shape in sheet steel, for an arm that can bear it.
    system: { material: metal }
