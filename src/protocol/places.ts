import type { PlaceName } from '../core/solve/places';

/** The named places, as a picker offers them. */
export const PLACE_CHOICES: Record<Exclude<PlaceName, 'center'>, { label: string }> = {
  top: { label: 'Top' },
  bottom: { label: 'Bottom' },
  left: { label: 'Left' },
  right: { label: 'Right' },
  'top-left': { label: 'Top left' },
  'top-right': { label: 'Top right' },
  'bottom-left': { label: 'Bottom left' },
  'bottom-right': { label: 'Bottom right' },
  centre: { label: 'Centre' },
};
