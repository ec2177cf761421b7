/**
 * Divides an attack total among its targets. Each starts from the share asked for, and whatever
 * that leaves over or lacks is spread evenly, the first targets first.
 */
export function splitTotal(total: number, asked: readonly number[]): number[] {
  const rest = asked.reduce((left, share) => left - share, total);
  const each = Math.floor(rest / asked.length);
  const odd = rest - each * asked.length;
  return asked.map((share, index) => share + each + (index < odd ? 1 : 0));
}
