import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Tools } from '../sidebar/tools';
import { firstFew } from '../src/base/excerpt';
import { plural } from '../src/base/plural';
import { isLeftBySearch } from '../src/kinds/from-list/list-puzzle';
import { isCrissCross, KINDS, type KindName, type Puzzle } from '../src/kinds/kinds';
import { filledSquares } from '../src/worksheet/squares';
import type { Editor } from './list/editor';
import { useDraftGrid } from './use-draft-grid';

/** A grid of a few words is drawn as part of one this wide, so that its squares are not huge. */
const LEAST_WIDTH = 14;

function Squares(puzzle: Puzzle): JSX.Element {
  const { width, height, entries, rightToLeft } = puzzle;
  const squares = filledSquares(puzzle).map(({ row, col, letter }) => ({
    x: rightToLeft ? width - 1 - col : col,
    y: row,
    letter,
  }));
  const margin = Math.max(0.5, (LEAST_WIDTH - width) / 2);
  return (
    <svg
      role="img"
      aria-label={`A draft grid of ${plural(entries.length, 'answer')}`}
      viewBox={`${-margin} -0.5 ${width + 2 * margin} ${height + 1}`}
    >
      <path d={squares.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('')} />
      {squares.map(({ x, y, letter }) => (
        <text x={x + 0.5} y={y + 0.7} font-size={0.55 / Math.sqrt([...letter].length)}>
          {letter}
        </text>
      ))}
    </svg>
  );
}

interface Props {
  tools: Tools;
  editor: Editor;
  kind: KindName;
}

export function DraftGrid({ tools: { view, busy }, editor, kind }: Props): JSX.Element {
  // While text is being typed, the steps have no list, and so none of its choices.
  const choices = useRef('');
  if (typeof view.list !== 'string') {
    const { forms, reading, keepAccents, language, dropArticles } = view.list.choices;
    choices.current = JSON.stringify([forms, reading?.groups, keepAccents, language, dropArticles]);
  }
  const isDrawn = isCrissCross({ kind });
  // While the real puzzle is being made, a draft would only slow it.
  const draft = useDraftGrid(editor.shelf.list, view.preferences, choices.current, busy || !isDrawn);
  const apart = draft?.leftOut.filter(isLeftBySearch).map(({ answer }) => answer) ?? [];
  const grid = useMemo(() => draft && <Squares {...draft} />, [draft]);
  return (
    <>
      <p class="about-sheet">
        <b>Draft</b>{' '}
        {isDrawn
          ? 'The finished puzzle will have a new grid, and empty squares.'
          : `Your ${KINDS[kind].label} will show here.`}
      </p>
      <div class="draft">
        {isDrawn && grid}
        {isDrawn && apart.length > 0 && <p>These words do not cross the others yet: {firstFew(apart, 6)}.</p>}
      </div>
    </>
  );
}
