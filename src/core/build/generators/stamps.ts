export const enum Stamp {
  Side = 4,
  Cells = 16,
  /** Enough for any size's tickets. */
  TicketBits = 13,
}

/**
 * By a small chamber's width, then height: a number of tickets that every run of draws divides evenly, so that
 * one ticket gives each outcome the chance that separate draws would. Not for tuning: mazes depend on it.
 */
const TICKETS = Int32Array.from(
  [
    [1, 1, 1, 1],
    [1, 4, 16, 96],
    [1, 16, 192, 6912],
    [1, 96, 6912],
  ].flat(),
);

/** Up to 4 × 3 or 3 × 4. */
export function isSmall(width: number, height: number): boolean {
  return ((width - 1) | (height - 1) | ((width + height) >> 1)) < Stamp.Side;
}

/** A small chamber's size as one number. */
export function sizeOf(width: number, height: number): number {
  return ((width - 1) << 2) | (height - 1);
}

/** Every outcome of dividing a small chamber, kept as it comes up. A stamp is known by its first row. */
export class Stamps {
  readonly tickets = TICKETS;
  private readonly rows = new Int32Array((Stamp.Side * TICKETS.length) << Stamp.TicketBits);

  find(size: number, ticket: number): number {
    return ((size << Stamp.TicketBits) | ticket) << 2;
  }

  isBlank(stamp: number): boolean {
    return this.rows[stamp] === 0;
  }

  /** Copies four rows of four cells. That blanks some to the right and below, all yet to be divided. */
  press(stamp: number, target: DataView, corner: number, stride: number): void {
    const { rows } = this;
    target.setInt32(corner, rows[stamp], true);
    target.setInt32((corner + stride) | 0, rows[stamp | 1], true);
    target.setInt32((corner + (stride << 1)) | 0, rows[stamp | 2], true);
    target.setInt32((corner + (stride << 1) + stride) | 0, rows[stamp | 3], true);
  }

  /** Keeps the four rows of `patch`. */
  keep(stamp: number, patch: DataView): void {
    for (let row = 0; row < Stamp.Side; row++)
      this.rows[stamp | row] = patch.getInt32(Stamp.Side * row, true);
  }
}
