export interface Figure {
  /** A name in the pack of combatants. */
  name: string;
  /** The user who owns the actor. */
  player?: string;
  /** Column and row of each token. A figure with several tokens is unlinked. */
  squares: [number, number][];
}

export interface ReadyScene {
  name: string;
  ruleset: string;
  figures: Figure[];
}

export const READY_SCENES: Record<"skirmish" | "firefight", ReadyScene> = {
  skirmish: {
    name: "Skirmish",
    ruleset: "stress",
    figures: [
      { name: "Brenna", player: "Player 1", squares: [[3, 1]] },
      { name: "Corvin", player: "Player 2", squares: [[2, 3]] },
      { name: "Sellsword", squares: [[5, 1]] },
      {
        name: "Bandit",
        squares: [
          [5, 3],
          [7, 2],
        ],
      },
    ],
  },
  firefight: {
    name: "Firefight",
    ruleset: "wounds",
    figures: [
      { name: "Marshal Okafor", player: "Player 1", squares: [[2, 1]] },
      { name: "Doc Reyes", player: "Player 2", squares: [[1, 3]] },
      { name: "Enforcer", squares: [[6, 1]] },
      {
        name: "Gunhand",
        squares: [
          [6, 3],
          [8, 2],
        ],
      },
    ],
  },
};

export const GM_FATE_POINTS = 2;

export const THINGS_TO_TRY = [
  "As Player 1, drag a Kite shield and a Mail hauberk from the compendiums onto Brenna.",
  "As the Gamemaster, point at Brenna and press T, then double-click the Sellsword and attack with the Longsword.",
  "As Player 1, defend from the chat card, and watch shield and armour take the hit before Brenna does.",
];
