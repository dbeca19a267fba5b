import { isCancellation } from '../../protocol/connect';
import type { Choices, PreviewHostApi } from '../../protocol/preview';
import { clearProblem, showProblem } from '../controls/activity';
import { byId, create, onClick } from '../dom';
import { connectToHost } from '../host';
import { Form } from './form';
import { figuresOf } from './sheets';

/** A form, and beside it what its choices would save. */
export class PreviewPage {
  private readonly host = connectToHost<PreviewHostApi>({});
  private readonly form = new Form(byId('options', HTMLFormElement), (key, value) =>
    this.choose({ ...this.choices, [key]: value ?? null }),
  );
  /** A new object at each change, so that an answer can tell whether it is stale. */
  private choices: Choices = {};
  private isSaving = false;

  async start(): Promise<void> {
    const { heading, choices } = await this.host.start();
    byId('heading', HTMLElement).textContent = heading;
    onClick('save', () => void this.save());
    onClick('reset', () => void this.reset());
    addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void this.save();
    });
    this.choose(choices);
  }

  private choose(choices: Choices): void {
    this.choices = choices;
    byId('saved', HTMLElement).textContent = '';
    this.host.form(choices).then((sections) => {
      if (choices === this.choices) this.form.show(sections);
    }, showProblem);
    void this.showPreview(choices);
  }

  private async reset(): Promise<void> {
    this.choose(await this.host.reset(this.choices));
  }

  private async showPreview(choices: Choices): Promise<void> {
    const result = byId('result', HTMLElement);
    const setBusy = (isBusy: boolean): void => {
      result.ariaBusy = String(isBusy);
      byId('busy', HTMLElement).hidden = !isBusy;
    };
    setBusy(true);
    try {
      const { sheets, summary, notes } = await this.host.preview(choices);
      const figures = await figuresOf(sheets);
      if (choices !== this.choices) return;
      byId('sheets', HTMLElement).replaceChildren(...figures);
      byId('summary', HTMLElement).textContent = summary;
      byId('notes', HTMLElement).replaceChildren(...notes.map((note) => create('li', {}, note)));
      result.classList.remove('outdated');
      clearProblem();
    } catch (error) {
      if (choices !== this.choices || isCancellation(error)) return;
      result.classList.add('outdated');
      showProblem(error);
    }
    setBusy(false);
  }

  private async save(): Promise<void> {
    if (this.isSaving) return;
    // `disabled` would drop the focus.
    const setSaving = (isSaving: boolean): void => {
      this.isSaving = isSaving;
      byId('save', HTMLElement).ariaDisabled = String(isSaving);
    };
    const saved = byId('saved', HTMLElement);
    saved.textContent = '';
    setSaving(true);
    try {
      saved.textContent = (await this.host.save(this.choices)) ?? '';
      if (saved.textContent) clearProblem();
    } catch (error) {
      showProblem(error);
    }
    setSaving(false);
  }
}
