import type { JSX } from 'preact';
import { DESIGN_NAMES, DESIGNS, type Design } from '../../src/outputs/print/designs';
import { Tiles } from '../controls';
import type { Tools } from '../tools';

const SIDE = 6;
/** A corner of a crossword, in which # is a square. */
const GRID = ['###', '#.#', '###'];

/** A tiny page, drawn from the design's own description. */
function Miniature({ accent, rounding, isNewsprint }: Design): JSX.Element {
  const colour = accent?.colour ?? '#000';
  const square = (mark: string, row: number, col: number): JSX.Element | false => {
    const at = { x: 5 + col * SIDE, y: 10 + row * SIDE, width: SIDE, height: SIDE };
    return mark === '#' ? <rect {...at} rx={rounding * SIDE} /> : isNewsprint === true && <rect {...at} fill="#000" />;
  };
  return (
    <svg viewBox="0 0 28 36" aria-hidden="true" fill="none" stroke={colour} stroke-width="0.7">
      <rect
        x="0.7"
        y="0.7"
        width="26.6"
        height="34.6"
        rx={accent && 3}
        fill={accent?.tint ?? '#fff'}
        stroke={accent?.colour ?? '#aaa'}
        stroke-width={accent && 1.4}
      />
      <path d="M5 5h12" stroke-width="2.2" />
      {isNewsprint && <path d="M3 7.8h22" />}
      <g fill="#fff">{GRID.map((line, row) => [...line].map((mark, col) => square(mark, row, col)))}</g>
      <path d="M5 31.5h8m2 0h8" stroke="#777" />
    </svg>
  );
}

/** A design brings its own name line, or lack of one, until the teacher switches that. */
export function DesignChoice({ settings, change }: Tools): JSX.Element {
  const tiles = DESIGN_NAMES.map((value) => ({
    value,
    name: DESIGNS[value].label,
    picture: <Miniature {...DESIGNS[value]} />,
  }));
  return (
    <Tiles
      label="Design"
      look="designs"
      value={settings.design}
      change={(design) => change({ design, nameLine: null })}
      tiles={tiles}
    />
  );
}
