export async function rollFateDice(bonus: number): Promise<Roll> {
  return new Roll(`4dF ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`).evaluate();
}

export function facesOf(roll: Pick<Roll, "dice"> | undefined): number[] {
  return roll?.dice.flatMap((die) => die.results.map(({ result }) => result)) ?? [];
}
