import type { JSX } from 'preact';
import { KIND_NAMES, type KindName } from '../../src/kinds/kinds';
import { Tiles } from '../controls';

const SIDE = 11;
const [WIDTH, HEIGHT] = [4 * SIDE + 2, 3 * SIDE + 2];

interface KindPicture {
  name: string;
  /** What a pupil is given, above the squares. */
  caption?: string;
  /** In these, _ is an empty square, # a black one, and a full stop no square. */
  rows: string[];
}

const PICTURES: Record<KindName, KindPicture> = {
  crossword: { name: 'Crossword', rows: ['._..', '____', '._._'] },
  newspaper: { name: 'Newspaper', rows: ['___#', '_#__', '#___'] },
  'fill-in': { name: 'Fill-in', caption: 'sun sea', rows: ['SUN', '_..'] },
  scramble: { name: 'Scramble', caption: 'n u s', rows: ['SUN'] },
  'missing-letters': { name: 'Missing letters', caption: 's _ n', rows: ['SUN'] },
  crossnumber: { name: 'Crossnumber', rows: ['144', '6#_', '9__'] },
  sums: { name: 'Sums', caption: '3 × 4', rows: ['12'] },
};

function Miniature({ caption, rows }: KindPicture): JSX.Element {
  const left = (WIDTH - rows[0].length * SIDE) / 2;
  const top = (HEIGHT - rows.length * SIDE + (caption ? SIDE : 0)) / 2;
  const square = (mark: string, row: number, col: number): JSX.Element => (
    <g transform={`translate(${left + col * SIDE} ${top + row * SIDE})`}>
      <rect width={SIDE} height={SIDE} fill={mark === '#' ? 'currentColor' : '#fff'} stroke="currentColor" />
      <text x={SIDE / 2} y={SIDE - 2.5}>
        {mark.replace(/[_#]/, '')}
      </text>
    </g>
  );
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true" fill="currentColor" font-size="8.5" text-anchor="middle">
      <text x={WIDTH / 2} y={top - 4} font-size="10">
        {caption}
      </text>
      {rows.map((line, row) => [...line].map((mark, col) => mark !== '.' && square(mark, row, col)))}
    </svg>
  );
}

export function KindChoice({ kind, setKind }: { kind: KindName; setKind(kind: KindName): void }): JSX.Element {
  const tiles = KIND_NAMES.map((value) => ({
    value,
    name: PICTURES[value].name,
    picture: <Miniature {...PICTURES[value]} />,
  }));
  return <Tiles label="Kind of puzzle" look="kinds" value={kind} change={setKind} tiles={tiles} />;
}
