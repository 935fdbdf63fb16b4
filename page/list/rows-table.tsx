import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isBesideStaleClue } from '../../src/app/clues/stale-clues';
import { readForNext } from '../../src/app/found-list';
import { listFor } from '../../src/app/generate';
import type { View } from '../../src/app/protocol';
import { isUrgent, noticeText, problemText } from '../../src/wordlist/remarks';
import { answersOf, type Content } from './content';
import type { Editor } from './editor';
import { HEADINGS, type Problem, TableRow } from './table-row';

/** Rows are drawn a block at a time. One block holds the whole of a usual list. */
const BLOCK_ROWS = 40;
/** Of a row that has not been drawn yet, in pixels. */
const LIKELY_HEIGHT = 32;
const ANSWER_EMS = { least: 6.8, most: 13, padding: 1, letter: 0.58 };

/** In ems: enough for the longest word near the top, so that none is cut, unless it would leave the clues no room. */
function answerWidthOf(content: Content): number {
  const words = answersOf({ ...content, rows: content.rows.slice(0, 2 * BLOCK_ROWS) }).flatMap((answer) =>
    answer.split(' '),
  );
  const needed = words.map(({ length }) => ANSWER_EMS.padding + ANSWER_EMS.letter * length);
  return Math.min(ANSWER_EMS.most, Math.max(ANSWER_EMS.least, ...needed));
}

/** By row, from 0. */
function problemsIn(found: View['list']): Map<number, Problem> {
  if (typeof found === 'string') return new Map();
  const { notices, leftOut } = listFor(null, (wordsAlone) => readForNext(found, wordsAlone)).list;
  const problems = new Map<number, Problem>();
  for (const notice of notices.filter(isUrgent))
    problems.set(notice.sourceRow - 1, { text: noticeText(notice), lacksClue: false });
  for (const row of leftOut)
    problems.set(
      row.sourceRow - 1,
      isBesideStaleClue(found, row)
        ? { text: 'This clue was for another word, so it is not used.', lacksClue: false }
        : { text: problemText(row), lacksClue: row.reason === 'no-clue' },
    );
  return problems;
}

/** Out of sight, it is only a gap of its own height. */
function Block({ isNeeded, draw }: { isNeeded: boolean; draw(): ComponentChildren }): JSX.Element {
  const body = useRef<HTMLTableSectionElement>(null);
  const [gap, setGap] = useState<number | null>(BLOCK_ROWS * LIKELY_HEIGHT);
  useLayoutEffect(() => {
    const element = body.current as HTMLElement;
    const watcher = new IntersectionObserver(
      (changes) => {
        const { isIntersecting, boundingClientRect } = changes[changes.length - 1];
        setGap(isIntersecting ? null : boundingClientRect.height || BLOCK_ROWS * LIKELY_HEIGHT);
      },
      { root: element.closest('.rows'), rootMargin: '300px' },
    );
    watcher.observe(element);
    return () => watcher.disconnect();
  }, []);
  const isDrawn = gap === null || isNeeded || body.current?.contains(document.activeElement);
  return <tbody ref={body}>{isDrawn ? draw() : <tr style={{ height: gap }} />}</tbody>;
}

/** `found` is the list as the steps last read it, which may be a moment behind the typing. */
export function RowsTable({ editor, found }: { editor: Editor; found: View['list'] }): JSX.Element {
  const { content, wanted } = editor;
  const problems = useMemo(() => problemsIn(found), [found]);
  const columns = [...content.columns.keys()].filter((column) => HEADINGS[content.columns[column]]);
  const answerWidth = answerWidthOf(content);
  // There is always an empty row to type in.
  const count = content.rows.length + 1;
  const starts = Array.from({ length: Math.ceil(count / BLOCK_ROWS) }, (_, block) => block * BLOCK_ROWS);
  const rowsFrom = (start: number): JSX.Element[] =>
    Array.from({ length: Math.min(BLOCK_ROWS, count - start) }, (_, at) => start + at).map((row) => (
      <TableRow key={row} editor={editor} row={row} columns={columns} problem={problems.get(row)} />
    ));

  useLayoutEffect(() => {
    const cell = wanted && (document.getElementById(`cell-${wanted.row}-${wanted.column}`) as HTMLTextAreaElement);
    editor.wanted = null;
    // The box that was being typed in has just gone, and has left the focus nowhere.
    const isQuiet = wanted?.when === 'if typing';
    if (!cell || (isQuiet && document.activeElement !== document.body)) return;
    // The focus can go only to what is in sight. The list then keeps itself so.
    cell.closest('section')?.removeAttribute('hidden');
    cell.focus({ preventScroll: isQuiet });
    cell.setSelectionRange(cell.value.length, cell.value.length);
  });

  return (
    <div class="rows">
      <table
        aria-label="Answers and clues"
        style={{ '--answer-width': `${answerWidth}em`, minWidth: `${answerWidth + 6.25 * columns.length}em` }}
      >
        <thead>
          <tr>
            <th>Row</th>
            {columns.map((column) => (
              <th class={`of-${content.columns[column]}`}>{HEADINGS[content.columns[column]]}</th>
            ))}
            <td />
          </tr>
        </thead>
        {starts.map((start) => (
          <Block
            key={start}
            isNeeded={start === 0 || start === (wanted && wanted.row - (wanted.row % BLOCK_ROWS))}
            draw={() => rowsFrom(start)}
          />
        ))}
      </table>
    </div>
  );
}
