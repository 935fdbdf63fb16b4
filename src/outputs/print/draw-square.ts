import { THEME_COLOUR } from '../../worksheet/rows';
import type { WhiteSquare, Worksheet } from '../../worksheet/worksheet';
import { type Measure, type Page, type Shape, type Text, textAt } from './page';

/** In ems, with room for the tallest small letters. */
const LETTER_HEIGHT = 0.78;
/** As shares of a square's side: the type size of a single letter, and the width that letters may take. */
const LETTER_SIZE = 0.6;
export const LETTERS_WIDTH = 0.86;
/** A square whose letters need smaller type than this share of its side does not make the others as small. */
const LEAST_SHARED_SIZE = 0.2;
/** A number takes the larger of these: a share of the side, up to so many points. In a small square it needs a larger share. */
const NUMBER_SIZES = [
  { share: 0.42, most: 8 },
  { share: 0.31, most: 11 },
];
/** Between a circle and anything else, as a share of the side. */
const CLEARANCE = 0.04;

export interface GridContext {
  page: Page;
  measure: Measure;
  worksheet: Worksheet;
  isKey: boolean;
  /** The smallest type size for the numbers in squares. They go smaller only if a square cannot hold them. */
  leastNumber: number;
}

/** Returns what draws one square. It measures the squares first, so that the letters of all are of one size. */
export function squareDrawer(
  context: GridContext,
  squares: WhiteSquare[],
  side: number,
): (square: WhiteSquare, x: number, y: number) => void {
  const { page, measure, worksheet, isKey, leastNumber } = context;
  const isShown = ({ given }: WhiteSquare): boolean => isKey || given;
  const fitting = ({ printed, given }: WhiteSquare): number => LETTERS_WIDTH / measure(printed, given);
  const sharedSize = side * Math.max(LEAST_SHARED_SIZE, Math.min(LETTER_SIZE, ...squares.filter(isShown).map(fitting)));
  const usual = NUMBER_SIZES.map(({ share, most }) => Math.min(most, side * share));
  const small = Math.min(Math.max(leastNumber, ...usual), side * 0.75);
  const underCorners = side * 0.05 + small * 0.75;

  return (square, x, y) => {
    const { printed, given, number, mark, isShaded } = square;
    const [digits, label] = [String(number ?? ''), mark ?? ''];
    const cornerSize = Math.min(small, (side * (mark ? 0.85 : 0.92)) / (measure(digits) + measure(label, true)));
    const corners: Text[] = [
      textAt(digits, x + side * 0.05, y + underCorners, cornerSize),
      textAt(label, x + side * 0.95, y + underCorners, cornerSize, { anchor: 'right', bold: true }),
    ];
    page.shapes.push({ kind: 'box', x, y, width: side, height: side, fill: isShaded ? THEME_COLOUR : null });
    page.texts.push(...corners.filter(({ text }) => text));

    let size = Math.min(sharedSize, side * fitting(square));
    // Capitals have no descenders, so they can sit lower in the square, and lower still under a large-print number.
    const capitalsAt = underCorners > side * 0.4 ? 0.93 : 0.62 + (0.35 * size) / side;
    let baseline = worksheet.smallLetters || !worksheet.isClued ? 0.54 * side + 0.35 * size : side * capitalsAt;
    if (mark) {
      const reach = side * 0.05 + cornerSize * Math.max(measure(digits), measure(label, true));
      // A label such as "g" hangs below its line.
      const circle = circleUnder(reach, underCorners + 0.2 * cornerSize, side);
      page.shapes.push({ ...circle, x: x + circle.x, y: y + circle.y });
      size = Math.min(size, (0.92 * circle.width) / Math.hypot(measure(printed, given), LETTER_HEIGHT));
      baseline = circle.y + circle.height / 2 + (worksheet.smallLetters ? 0.28 : 0.35) * size;
    } else if (number) {
      size = Math.min(size, Math.max((baseline - underCorners) / LETTER_HEIGHT, side * 0.3));
    }
    if (isShown(square))
      page.texts.push(textAt(printed, x + side / 2, y + baseline, size, { anchor: 'center', bold: given }));
  };
}

/** The largest circle at the foot of a square that stays clear of what is written in its top corners. */
function circleUnder(cornerWidth: number, cornerHeight: number, side: number): Shape {
  const foot = side * (1 - CLEARANCE / 2);
  const [across, up] = [Math.max(0, side / 2 - cornerWidth), foot - cornerHeight];
  // The radius at which it would pass through a corner's innermost point.
  const touching = (across ** 2 + up ** 2) / (2 * up);
  const diameter = Math.max(0.2 * side, 2 * Math.min(touching, 0.45 * side) - CLEARANCE * side);
  return {
    kind: 'circle',
    x: (side - diameter) / 2,
    y: foot - diameter,
    width: diameter,
    height: diameter,
    fill: null,
  };
}
