folder: Light shields
type: shield
shared: { size: light }
records:
  - name: Hide buckler
    icon: tribal-shield
    description: Boiled hide on a wicker frame, light enough to forget.
    system: { material: leather }
  - name: Target shield
    icon: bordered-shield
    description: A small disc of boards, strapped to the forearm.
    system: { material: wood }
  - name: Buckler
    icon: attached-shield
    description: A steel dish held in the fist, for meeting a blade halfway.
    system: { material: metal }
