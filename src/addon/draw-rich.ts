// Styled texts and pictures go in last, into cells that `draw` has left empty. If the run is killed first, the next
// drawing finds those cells empty and fills them.

import { PICTURES_TAB } from '../app/picture-transport';
import { a1, type Box } from '../base/a1';
import type { Block } from '../outputs/sheets/blocks';
import type { RichBlocks } from '../outputs/sheets/rich-blocks';
import { richTextOf } from './cell-spans';
import { ignoringFailure } from './ignoring-failure';
import { imageOf } from './pictures/cell-images';
import { dataToDraw } from './pictures/picture-tab';

const rangeOf = (sheet: Sheet, box: Box): CellRange => sheet.getRange(a1(box));

/** Gives a remark for the teacher if a picture could not be drawn, which stops nothing else. */
export function drawRich(sheet: Sheet, { styled, pictures }: RichBlocks): string[] {
  for (const { box, values } of styled)
    rangeOf(sheet, box).setRichTextValues(values.map((line) => line.map(({ spans, size }) => richTextOf(spans, size))));
  const ids = pictures.flatMap(({ values }) => values.flat()).filter(Boolean);
  if (ids.length === 0) return [];

  // This read also brings out any error in an earlier write, which must not be put down to a picture.
  const dataById = dataToDraw(ids);
  const isMissing = ids.some((id) => !dataById[id]);
  const areTaken = drawPictures(sheet, pictures, dataById);
  if (areTaken && !isMissing) return [];
  return [
    isMissing
      ? `Pictures are missing from “${sheet.getName()}”, because the hidden tab “${PICTURES_TAB}” was deleted or changed. Add them again in the Words step.`
      : `Google could not show every picture on “${sheet.getName()}”. The PDF and the pupils’ page have them all.`,
  ];
}

/** Says whether Google took them all. If it does not, each is tried alone, so that one cannot keep out the rest. */
function drawPictures(sheet: Sheet, blocks: Block<string>[], dataById: Record<string, string>): boolean {
  const imageFor = (id: string): unknown => (dataById[id] ? imageOf(id, dataById[id]) : '');
  const write = (some: Block<string>[]): boolean =>
    ignoringFailure(() => {
      for (const { box, values } of some) rangeOf(sheet, box).setValues(values.map((line) => line.map(imageFor)));
      SpreadsheetApp.flush();
      return true;
    }) ?? false;
  const writeEach = ({ box, values }: Block<string>): boolean[] =>
    values.flatMap((line, y) =>
      line.map(
        (id, x) =>
          !dataById[id] || write([{ box: { row: box.row + y, col: box.col + x, rows: 1, cols: 1 }, values: [[id]] }]),
      ),
    );
  return write(blocks) || blocks.flatMap(writeEach).every(Boolean);
}
