import type { RichTextRun, SheetImage } from 'hucre';
import type { Picture } from '../../base/picture';
import { Refusal } from '../../base/refusal';
import { LANGUAGES } from '../../languages/languages';
import type { Position } from '../../worksheet/squares';
import type { Worksheet } from '../../worksheet/worksheet';
import { lineCount } from '../sheets/line-count';
import { PLAIN } from '../sheets/plan';
import { either } from './formulas';
import { EMOJI_SIZE, HEADING_SIZE, type Item, type Lane, pictureSizeOf } from './lanes';
import type { Marking } from './marking';
import { colourOf, fontOf, LEADING, SQUARE, TICK, TICK_COLOUR } from './styles';
import type { Tab } from './tab';

/** Node and every browser have it, but the core's typings do not. */
declare const atob: (base64: string) => string;

const SCRIPTS = { raised: 'superscript', lowered: 'subscript' } as const;
/** The columns for the tick and the number. */
const LEAD = 2;

/** Gives the row after its last. */
export function drawLane(tab: Tab, worksheet: Worksheet, lane: Lane, at: Position, marking: Marking): number {
  const { size, widths, pictureWidths } = lane;
  const { isClued, language } = worksheet;
  const { col } = at;
  const alignment = { horizontal: 'center', vertical: 'center' } as const;
  const indented = { ...tab.prose, indent: 1 };
  const tickStyle = { font: fontOf(HEADING_SIZE, { bold: true, color: colourOf(TICK_COLOUR) }), alignment };
  const numberStyle = { font: fontOf(size, { bold: true }), alignment };
  const headingStyle = { font: fontOf(HEADING_SIZE, { bold: true }), alignment: tab.prose };

  /** Gives how many rows it took. */
  const drawItem = (item: Item, row: number): number => {
    const { clue, wording, text } = item;
    const { picture } = wording;
    const shape = picture ? pictureSizeOf(picture) : { rows: 1, width: 0 };
    const skipped = LEAD + pictureWidths.indexOf(shape.width) + 1;
    const pixels = widths.slice(skipped).reduce((sum, width) => sum + width);
    const ownSize = wording.isEmoji ? EMOJI_SIZE : size;
    const height = lineCount(text, pixels, { ...PLAIN, size: ownSize }) * ownSize * LEADING;
    const rows = Math.max(shape.rows, Math.ceil(height / SQUARE));
    const isTicked = isClued ? marking.isRight(clue) : marking.isPlaced(clue);
    const place = { row, col: col + skipped, rows, cols: widths.length - skipped };
    tab.formula({ row, col, rows }, [either(isTicked, TICK, '')], tickStyle);
    tab.text({ row, col: col + 1, rows }, `${clue.squares[0].number ?? ''}`, numberStyle);
    tab.richText(place, runsOf(item, size, ownSize), { font: fontOf(size), alignment: picture ? indented : tab.prose });
    if (picture) {
      const anchor = { from: { row, col: col + LEAD }, to: { row: row + shape.rows, col: place.col } };
      const altText = LANGUAGES[language].solverWords.picture;
      tab.images.push({ ...fileOf(picture), anchor, width: shape.width, height: shape.rows * SQUARE, altText });
    }
    return rows;
  };

  let { row } = at;
  for (const { heading, items } of lane.lists) {
    tab.text({ row: row++, col: col + 1, cols: widths.length - 1 }, heading, headingStyle);
    for (const item of items) row += drawItem(item, row);
  }
  return row;
}

/** The clue's own words are set as the teacher set them, and its length and any marks of direction are plain. */
function runsOf({ wording, text }: Item, size: number, ownSize: number): RichTextRun[] {
  const start = text.indexOf(wording.text);
  if (!wording.text || start < 0) return [{ text, font: fontOf(size) }];
  const own = (wording.spans ?? [{ text: wording.text }]).map(({ text, script, ...emphasis }) => ({
    text,
    font: fontOf(ownSize, { ...emphasis, vertAlign: script && SCRIPTS[script] }),
  }));
  const [before, after] = [text.slice(0, start), text.slice(start + wording.text.length)].map((plain) => ({
    text: plain,
    font: fontOf(size),
  }));
  return [before, ...own, after].filter((run) => run.text !== '');
}

function fileOf({ data }: Picture): Pick<SheetImage, 'data' | 'type'> {
  if (!data) throw new Refusal('A clue’s picture is missing. Add it again, or remove it from the clue.');
  return {
    type: data.startsWith('data:image/png') ? 'png' : 'jpeg',
    data: Uint8Array.from(atob(data.slice(data.indexOf(',') + 1)), (byte) => byte.charCodeAt(0)),
  };
}
