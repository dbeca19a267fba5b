import { BIT_COUNT, Flag } from '../model/cell';
import { Action } from '../replay/trace';
import type { Draft, Feature } from './stage';

export const loops: Feature = (recipe) => {
  if (recipe.loops === 0) return undefined;
  return {
    repeat(draft) {
      draft.loosen?.();
      addLoops(draft, recipe.loops);
    },
  };
};

/** Opens one more wall of a share of the dead ends. One that has no other neighbour stays as it is. */
function addLoops({ grid, cells, random, trace, orbitOf, openable }: Draft, share: number): void {
  const isDeadEnd = (cell: number): boolean => BIT_COUNT[cells[cell]] === 1;
  const deadEnds: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (BIT_COUNT[cells[cell]] === 1) deadEnds.push(cell);
  random.shuffle(deadEnds);

  let wanted = Math.round(share * deadEnds.length);
  const open = (cell: number, direction: number): void => {
    wanted -= Number(isDeadEnd(cell)) + Number(isDeadEnd(grid.step(cell, direction)));
    trace?.add(Action.Loop, cell, direction);
    grid.link(cells, cell, direction);
  };
  for (const cell of deadEnds) {
    if (wanted <= 0) return;
    const walls = openable?.(cell) ?? grid.neighboursWith(cells, cell, Flag.Inside) & ~cells[cell];
    if (!isDeadEnd(cell) || walls === 0) continue;
    // Stairs are a last resort, so that they stay few.
    const direction = random.pick(walls & grid.levelSides || walls);
    if (orbitOf) for (const wall of orbitOf([cell, direction])) open(...wall);
    else open(cell, direction);
  }
}
