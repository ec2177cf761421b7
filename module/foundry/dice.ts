const DICE = 4;

export async function rollFateDice(bonus: number): Promise<Roll> {
  return new Roll(`${DICE}dF ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`).evaluate();
}

/** The faces of a message's roll, or null unless it is four Fate dice that add up with this bonus. */
export function facesOf(message: ChatMessage.Implementation, bonus: number): number[] | null {
  const [roll] = message.rolls;
  const faces = roll?.dice.flatMap((die) => die.results.map(({ result }) => result)) ?? [];
  const fair = faces.length === DICE && faces.every((face) => [-1, 0, 1].includes(face));
  return fair && roll?.total === faces.reduce((sum, face) => sum + face, bonus) ? faces : null;
}
