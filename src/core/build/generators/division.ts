import { Cell, Compass, either, Side } from '../../model/cell';
import { Action, type Trace } from '../../replay/trace';
import type { Random } from '../random';
import type { Site } from './site';
import { isSmall, sizeOf, Stamp, Stamps } from './stamps';

/**
 * Recursive division: build a wall with one door across the chamber's longer way, then divide each half,
 * until only corridors remain.
 */
export function division({ grid, cells, random, trace }: Site): void {
  new Divider(cells, grid.stride, random, trace).divide(grid.cellAt(0, 0), grid.width, grid.height);
}

const enum Ticket {
  None = -1,
}

let knownStamps: Stamps | undefined;

/** A chamber is given by its top left cell and its size. */
class Divider {
  private readonly view: DataView;
  private readonly stamps = (knownStamps ??= new Stamps());
  /** Inside a small chamber, what remains of the one number that decides all its cuts. */
  private ticket: number = Ticket.None;
  /** Where new stamps are worked out. */
  private patch: Divider | undefined;

  constructor(
    private readonly cells: Uint8Array,
    private readonly stride: number,
    private readonly random: Random,
    private readonly trace: Trace | undefined,
  ) {
    this.view = new DataView(cells.buffer);
  }

  divide(corner: number, width: number, height: number): void {
    if (isSmall(width, height) && this.ticket === Ticket.None) this.divideSmall(corner, width, height);
    else this.cut(corner, width, height);
  }

  /**
   * The wall is upright or level. Chance decides, so `either` chooses where a branch would be mispredicted.
   * Split up, this gets short enough for V8 to inline into its own recursion, and runs a sixth slower.
   */
  private cut(corner: number, width: number, height: number): void {
    if (width === 1 || height === 1) {
      this.openCorridor(corner, width, height);
      return;
    }
    const { stride, trace } = this;
    // One draw places the door, and so the wall.
    const uprightDoors = doorsAcross(width, height);
    const choice = this.draw((uprightDoors + doorsAcross(height, width)) | 0);
    const isLevel = isAtLeast(choice, uprightDoors);
    const place = (choice - either(isLevel, uprightDoors, 0)) | 0;
    const wallLength = either(isLevel, width, height);
    const wall = (place / wallLength) | 0;
    const gap = (place - Math.imul(wall, wallLength)) | 0;

    const doorX = either(isLevel, gap, wall);
    const doorY = (wall + gap - doorX) | 0;
    const door = (corner + doorX + Math.imul(doorY, stride)) | 0;
    trace?.add(Action.Chamber, corner, corner + (height - 1) * stride + width - 1);
    trace?.add(Action.Divide, door, isLevel ? Compass.South : Compass.East);

    // Where the second half begins: one of these is 0.
    const down = Math.imul(isLevel, wall + 1);
    const right = (wall + 1 - down) | 0;
    this.divide(corner, either(isLevel, width, right), either(isLevel, down, height));
    this.divide((corner + right + Math.imul(down, stride)) | 0, (width - right) | 0, (height - down) | 0);
    this.openDoor(door, isLevel);
  }

  /** Comes after dividing the halves, which overwrites their cells. */
  private openDoor(door: number, isLevel: number): void {
    const { cells } = this;
    cells[door] |= Side.East << isLevel;
    cells[(door + either(isLevel, this.stride, 1)) | 0] |= either(isLevel, Side.North, Side.West);
  }

  private openCorridor(first: number, width: number, height: number): void {
    const { cells } = this;
    const isLevel = isAtLeast(width, 2);
    const step = either(isLevel, 1, this.stride);
    const forward = either(isLevel, Side.East, Side.South);
    const back = either(isLevel, Side.West, Side.North);
    const last = (first + Math.imul(width + height - 2, step)) | 0;
    for (let cell = first; cell <= last; cell = (cell + step) | 0) cells[cell] = Cell.Inside | forward | back;
    cells[first] ^= back;
    cells[last] ^= forward;
  }

  private draw(count: number): number {
    const { ticket } = this;
    if (ticket === Ticket.None) return this.random.below(count);
    this.ticket = (ticket / count) | 0;
    return ticket % count;
  }

  /** Most chambers are small, with few possible outcomes. Each is worked out once, and then stamped. */
  private divideSmall(corner: number, width: number, height: number): void {
    const { stamps } = this;
    const size = sizeOf(width, height);
    const ticket = this.random.below(stamps.tickets[size]);
    if (this.trace) {
      this.divideByTicket(corner, width, height, ticket);
      return;
    }
    const stamp = stamps.find(size, ticket);
    if (stamps.isBlank(stamp)) this.makeStamp(stamp, width, height, ticket);
    stamps.press(stamp, this.view, corner, this.stride);
  }

  private divideByTicket(corner: number, width: number, height: number, ticket: number): void {
    this.ticket = ticket;
    this.divide(corner, width, height);
    this.ticket = Ticket.None;
  }

  private makeStamp(stamp: number, width: number, height: number, ticket: number): void {
    const patch = (this.patch ??= new Divider(
      new Uint8Array(Stamp.Cells),
      Stamp.Side,
      this.random,
      undefined,
    ));
    patch.cells.fill(Cell.Outside);
    patch.divideByTicket(0, width, height, ticket);
    this.stamps.keep(stamp, patch.view);
  }
}

/** The places for a door in all the walls across a chamber's `length`. None if that is its shorter way. */
function doorsAcross(length: number, breadth: number): number {
  return Math.imul(length - 1, breadth) & ~((length - breadth) >> 31);
}

function isAtLeast(value: number, least: number): number {
  return (least - 1 - value) >>> 31;
}
