import type { RecipeInput } from '../../core/model/recipe-keys';
import { byId, create, onClick } from '../dom';
import { Fold, foldingGroup } from './fold';
import { fillGallery } from './gallery';
import type { OptionField } from './option-field';

/** The gallery, and a named group for each kind of option. Each part stays folded as the user left it. */
export function buildDrawer(fields: readonly OptionField[], choose: (recipe: RecipeInput) => void): void {
  const gallery = create('div', { className: 'gallery' });
  const groups = [...new Set(fields.map(({ option }) => option.group))].map((name) => {
    const members = fields.filter(({ option }) => option.group === name);
    return foldingGroup(
      name,
      create('div', { className: 'group' }, ...members.map(({ element }) => element)),
    );
  });
  byId('more', HTMLElement).append(foldingGroup('Start from', gallery), ...groups);
  const fillOnce = (): void => {
    if (fold.isOpen && gallery.childElementCount === 0) fillGallery(gallery, choose);
  };
  const fold = new Fold('more', fillOnce);
  fillOnce();
  // Above the maze, the drawer would push the controls of a game or a replay out of sight.
  for (const id of ['play', 'watch']) {
    onClick(id, () => {
      if (byId('more', HTMLElement).offsetWidth === byId('bench', HTMLElement).offsetWidth) fold.set(false);
    });
  }
}
