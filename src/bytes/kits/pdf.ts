import boldFont from 'dejavu-fonts-ttf/ttf/DejaVuSerif-Bold.ttf';
import regularFont from 'dejavu-fonts-ttf/ttf/DejaVuSerif.ttf';

export * as fontkit from '@cantoo/fontkit';
export { PDFDocument, rgb } from '@cantoo/pdf-lib';
export const FONTS = { regular: regularFont, bold: boldFont };
