import { ALGORITHMS, type AlgorithmName } from '../../core/build/generators/algorithms';
import { sizeForPicture } from '../../core/build/masks/picture-size';
import { shapeOf } from '../../core/grids/shapes';
import { namesOf } from '../../core/model/errors';
import { needsEvenHeight } from '../../core/model/kinds';
import { obstacleTo } from '../../core/model/recipe';
import {
  BASICS,
  DEFAULTS,
  RECIPE_KEYS,
  RULES,
  type Recipe,
  type RecipeInput,
} from '../../core/model/recipe-keys';
import { isCancellation, messageOf } from '../../protocol/connect';
import type { HostApi, MaskOrigin } from '../../protocol/panel';
import { byId, onClick } from '../dom';
import { clearProblem, showProblem } from './activity';
import { buildDrawer } from './drawer';
import { ruleOutKinds } from './kind-fields';
import { OptionField } from './option-field';
import { PictureField } from './picture-field';
import { sizeAfter } from './picture-size';

const PICTURE_KEYS = ['mask', 'reveal'] as const;
type PictureKey = (typeof PICTURE_KEYS)[number];
const KEYS = namesOf(RECIPE_KEYS);

/** The controls that make a recipe. Any change asks for its maze, and the form says so if it does not get it. */
export class RecipeForm {
  private readonly fields = Object.fromEntries(
    KEYS.map((key) => [key, new (isPictureKey(key) ? PictureField : OptionField)(key, RECIPE_KEYS[key])]),
  ) as Record<keyof Recipe, OptionField> & Record<PictureKey, PictureField>;
  /** That of the maze on show, which has none if it was read from a file. */
  private shown: RecipeInput | undefined;
  /** The algorithm that the user chose, while another option rules it out. */
  private displaced: AlgorithmName | undefined;
  private unanswered = 0;
  /** The field with typing that is not yet committed, which an arriving maze must not overwrite. */
  private typingIn: EventTarget | null = null;
  /** Whether "New maze" should use the seed in the field: the user typed it, and has not moved on. */
  private isSeedTyped = false;

  constructor(private readonly host: Pick<HostApi, 'generate' | 'chooseMask'>) {
    const fields = Object.values(this.fields);
    byId('basics', HTMLElement).append(...fields.filter(isBasic).map(({ element }) => element));
    buildDrawer(
      fields.filter((field) => !isBasic(field)),
      (recipe) => this.request(recipe),
    );
    this.fill(DEFAULTS);

    const seed = this.fields.seed.control as HTMLInputElement;
    for (const key of KEYS) {
      const { control } = this.fields[key];
      control.addEventListener('input', () => (this.typingIn = control));
      control.addEventListener('change', () => this.onChange(key));
    }
    for (const key of PICTURE_KEYS)
      this.fields[key].words.addEventListener('change', () => this.onChange(key));
    seed.addEventListener('input', () => (this.isSeedTyped = true));
    seed.addEventListener('keyup', ({ key }) => (this.isSeedTyped &&= key !== 'Enter'));
    document.addEventListener('focusin', ({ target }) => {
      this.isSeedTyped &&= (target as Element).closest('#recipe, #more') !== null;
    });
    onClick('new-maze', () => {
      if (!this.isSeedTyped) seed.value = '';
      this.isSeedTyped = false;
      this.request(this.shown && this.recipe);
    });
    onClick('revert', () => this.revert());
  }

  showRecipe(recipe: RecipeInput | undefined): void {
    const isSame = JSON.stringify(recipe) === JSON.stringify(this.shown);
    this.shown = recipe;
    document.body.classList.toggle('has-no-recipe', !recipe);
    // The maze of an earlier request must not undo the choices made since.
    if (this.unanswered > 1) return;
    // Nor must an edit, which leaves the recipe as it was.
    if (this.unanswered === 0 && isSame) return;
    if (this.unanswered === 0) this.displaced = undefined;
    this.revert();
  }

  /** Goes back to the recipe of the maze on show. */
  revert(): void {
    this.showRefusal('');
    if (this.shown) this.fill(this.shown);
  }

  private get recipe(): RecipeInput {
    return Object.fromEntries(KEYS.map((key) => [key, this.fields[key].value]));
  }

  private fill(recipe: RecipeInput): void {
    for (const key of KEYS) {
      const [field, value] = [this.fields[key], recipe[key]];
      const isUnused = key === 'width' && shapeOf(recipe).isRadial && field.control.value !== '';
      if (field.control !== this.typingIn && !isUnused) field.show(value);
    }
    this.reconcile();
  }

  private onChange(key: keyof Recipe): void {
    if (isPictureKey(key)) {
      const { origin, value } = this.fields[key];
      if (origin) {
        this.usePicture(key, origin).catch(showProblem);
        return;
      }
      // A maze has one picture at most, so the newer choice wins.
      if (value) this.fields[key === 'mask' ? 'reveal' : 'mask'].show(undefined);
    }
    if (key === 'algorithm') this.displaced = undefined;
    if (key === 'rules') this.useContestSize();
    this.reconcile();
    const size = sizeAfter(key, this.recipe);
    for (const side of namesOf(size)) this.fields[side].show(size[side]);
    if (key === 'wrap' || key === 'shape') this.pairRows();
    this.request(this.recipe);
  }

  /** Rows of hexagons join top to bottom only in pairs. */
  private pairRows(): void {
    const { recipe } = this;
    if (needsEvenHeight(recipe) && recipe.height! % 2 === 1) this.fields.height.show(recipe.height! + 1);
  }

  private useContestSize(): void {
    const { rules } = this.recipe;
    if (!rules) return;
    for (const side of ['width', 'height'] as const) this.fields[side].show(RULES[rules].side);
  }

  /** Greys out what does not fit the other choices, with the reason. */
  private reconcile(): void {
    const { width, bias } = this.fields;
    ruleOutKinds(this.fields, () => this.recipe);
    const { description, dial } = ALGORITHMS[this.settleAlgorithm()];
    this.fields.algorithm.control.title = description;
    bias.control.disabled = bias.element.hidden = dial === undefined;
    bias.control.title = dial ? `From ${dial[0]} to ${dial[1]}` : '';
    width.control.disabled = shapeOf(this.recipe).isRadial;
  }

  /** Another algorithm stands in for one that cannot make this kind of maze, until it can again. */
  private settleAlgorithm(): AlgorithmName {
    const picker = this.fields.algorithm.control as HTMLSelectElement;
    const { recipe } = this;
    for (const option of picker.options) {
      const name = option.value as AlgorithmName;
      const obstacle = obstacleTo(name, recipe);
      option.disabled = obstacle !== undefined;
      option.text = ALGORITHMS[name].label + (obstacle ? ` (needs rows, so not with ${obstacle})` : '');
    }
    const wanted = this.displaced ?? (picker.value as AlgorithmName);
    const obstacle = obstacleTo(wanted, recipe);
    this.displaced = obstacle ? wanted : undefined;
    const used = obstacle ? DEFAULTS.algorithm : wanted;
    picker.value = used;
    byId('stand-in', HTMLElement).textContent = obstacle
      ? `${ALGORITHMS[wanted].label} needs whole rows, so with ${obstacle} this is the ${ALGORITHMS[used].label.toLowerCase()}.`
      : '';
    return used;
  }

  private async usePicture(key: PictureKey, origin: MaskOrigin): Promise<void> {
    const field = this.fields[key];
    field.show(field.value);
    const chosen = await this.host.chooseMask(origin);
    if (!chosen) return;
    field.show(chosen.rows);
    // Text has a size of its own. An image takes the width in the field.
    if (!chosen.isImage) this.fields.width.show(sizeForPicture({ [key]: chosen.rows }).width);
    this.onChange(key);
  }

  private request(recipe: RecipeInput | undefined): void {
    this.typingIn = null;
    if (recipe?.algorithm !== this.recipe.algorithm) this.displaced = undefined;
    clearProblem();
    this.showRefusal('');
    this.unanswered++;
    void this.host
      .generate(recipe)
      .catch((error: unknown) => isCancellation(error) || this.showRefusal(messageOf(error)))
      .finally(() => this.unanswered--);
  }

  /** It stands until the form and the maze agree again. */
  private showRefusal(message: string): void {
    byId('refusal', HTMLElement).hidden = message === '';
    byId('refusal-text', HTMLElement).textContent = message && `${message} The last maze stays on show.`;
  }
}

function isBasic({ option }: OptionField): boolean {
  return option.group === BASICS;
}

function isPictureKey(key: string): key is PictureKey {
  return PICTURE_KEYS.some((each) => each === key);
}
