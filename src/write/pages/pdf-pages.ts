import type { PDFDocument } from '@cantoo/pdf-lib';
import { pdfKit } from '../../bytes/kits/load';
import { rgbOf } from '../../drawing/colours';
import { drawOnPage } from '../pictures/pdf-surface';
import { THINNEST_LINE, type Page } from './page';

/** Embeds the fonts, and gives what adds a page to the document. */
export async function pageAdderFor(document: PDFDocument): Promise<(page: Page) => Promise<void>> {
  const { fontkit, FONTS, rgb } = await pdfKit.load();
  document.registerFontkit(fontkit);
  // Without ligatures, the text can be searched and copied.
  const options = { subset: true, features: { liga: false } };
  const regular = await document.embedFont(FONTS.regular, options);
  const bold = await document.embedFont(FONTS.bold, options);

  return async ({ width, height, drawings, lines }) => {
    const page = document.addPage([width, height]);
    for (const { left, top, scale, isTurned, draw, image } of drawings) {
      if (image) {
        const size = { width: scale * image.width, height: scale * image.height };
        page.drawImage(await document.embedPng(image.png), {
          x: left,
          y: height - top - size.height,
          ...size,
        });
      }
      drawOnPage(page, { left, top: height - top, scale, isTurned, thinnestLine: THINNEST_LINE }, draw);
    }
    for (const { text, left, y, size, isBold, colour } of lines) {
      const [red, green, blue] = rgbOf(colour);
      const color = rgb(red / 255, green / 255, blue / 255);
      page.drawText(text, { x: left, y: height - y, size, font: isBold ? bold : regular, color });
    }
  };
}
