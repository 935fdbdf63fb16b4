import { parseIpuz, parsePuz } from '@xwordly/xword-parser';
import { expect, test } from 'vitest';
import { restyled } from '../../../src/app/changes';
import { DEFAULT_DELIVERY } from '../../../src/app/delivery';
import { worksheetOf } from '../../../src/kinds/kinds';
import { ipuzOf } from '../../../src/outputs/exchange/ipuz';
import { puzOf } from '../../../src/outputs/exchange/puz';
import { pagesOf } from '../../../src/outputs/print/pages';
import { handoutOf } from '../../../src/outputs/web/handout';
import { THEME_COLOUR } from '../../../src/worksheet/rows';
import { spreadsheetWith, write } from '../../support/addon';
import { ANIMALS } from '../../support/lists';
import { pdfWriter } from '../../support/pdf';
import { newspaperFrom } from './newspapers';

/** How many squares are shaded on paper, on screen, in each file and on the tab. */
function shadedIn(puzzle) {
  const sheet = worksheetOf(puzzle);
  const pages = pagesOf({ sheets: [sheet], keys: [] }, { paper: 'a4', parts: 'both' }, pdfWriter.measure);
  const standIn = spreadsheetWith([]);
  write(standIn, 'id', puzzle);
  return [
    pages.flatMap(({ shapes }) => shapes).filter(({ fill }) => fill === THEME_COLOUR).length,
    handoutOf(sheet, DEFAULT_DELIVERY.aids).squares.filter(([, , markings]) => markings?.isShaded).length,
    parseIpuz(ipuzOf(sheet))
      .puzzle.flat()
      .filter(({ style }) => style?.highlight).length,
    parsePuz(Buffer.from(puzOf(sheet)))
      .grid.flat()
      .filter(({ isCircled }) => isCircled).length,
    // A square takes two cells.
    standIn.world.book.sheets[1].cells.flat().filter((cell) => cell?.fill === THEME_COLOUR).length / 2,
  ];
}

test('every output shades the theme answer when it is asked to, and only then', () => {
  const puzzle = newspaperFrom(ANIMALS.slice(0, 2));
  expect(shadedIn(puzzle)).toEqual([0, 0, 0, 0, 0]);
  expect(shadedIn(restyled([puzzle], { shadeTheme: true })[0])).toEqual([5, 5, 5, 5, 5]);
});
