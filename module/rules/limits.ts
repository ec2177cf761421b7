/** Far above real play, and low enough that no input can stall a client. */
export const LIMITS = {
  boxes: 40,
  boxValue: 99,
  stress: 999,
  rank: 20,
  modifier: 99,
  targets: 50,
  members: 200,
  quantity: 9999,
  text: 500,

  skills: 100,
  aspects: 20,
  tracks: 20,
  slots: 40,
  /** The last icon for a mob's count stands for that many or more. */
  countIcons: 30,
} as const;
