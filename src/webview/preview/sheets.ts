import type { Sheet } from '../../protocol/preview';
import { create } from '../dom';

/** Ready to show, so that the old sheets give way to the new without a flash. */
export function figuresOf(sheets: readonly Sheet[]): Promise<HTMLElement[]> {
  return Promise.all(
    sheets.map(async (sheet) =>
      create(
        'figure',
        { className: sheet.kind },
        create('figcaption', {}, sheet.caption),
        await viewOf(sheet),
      ),
    ),
  );
}

async function viewOf(sheet: Sheet): Promise<HTMLElement> {
  if (sheet.kind === 'text') return create('pre', { tabIndex: 0 }, sheet.text);
  // As an image, an SVG runs no script and is no part of the page.
  const src = URL.createObjectURL(new Blob([sheet.content as BlobPart], { type: sheet.type }));
  const image = create('img', { src, alt: `Preview: ${sheet.caption}` });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  image.style.setProperty('--aspect', String(image.naturalWidth / image.naturalHeight));
  return image;
}
