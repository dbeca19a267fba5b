/** The sine of a share of a turn, by its series. `Math.sin` may differ between engines, and a maze may not. */
export function sine(turns: number): number {
  const nearZero = turns - Math.round(turns);
  const angle = 2 * Math.PI * nearZero;
  let sum = 1;
  for (let power = 23; power > 1; power -= 2) sum = 1 - (sum * angle * angle) / (power * (power - 1));
  return sum * angle;
}

export function cosine(turns: number): number {
  return sine(turns + 0.25);
}
