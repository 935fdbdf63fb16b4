// The presses that change how one row is read.

import { changeReading, chooseAndTell } from '../../src/app/reading-actions';
import { columnsWith, type Reading, type RowRole } from '../../src/wordlist/reading';
import type { PassedOver, RowNotice, RowProblem } from '../../src/wordlist/remarks';
import type { Fix } from '../row-notes';
import type { ListTools } from '../tools';

function changing({ desk, work, found }: ListTools, label: string, change: () => Partial<Reading>, text: string): Fix {
  return { label, press: () => changeReading(desk, found, change(), text).catch(work.fail) };
}

const NOW: Partial<Record<RowRole, string>> = {
  entry: 'is now an answer',
  whole: 'now keeps all its words',
  header: 'is the header',
  title: 'is the title',
  instructions: 'will be printed',
  heading: 'is a heading',
  note: 'is not used',
  'run-on': 'is joined to the clue above',
};

/** A fix for each label, which gives the row that role. */
function giving(tools: ListTools, row: number, labels: Partial<Record<RowRole, string>>): Fix[] {
  const key = (): string => tools.list.lines.find((line) => line.row === row)?.key as string;
  return (Object.entries(labels) as [RowRole, string][]).map(([role, label]) =>
    changing(tools, label, () => ({ rows: { [key()]: role } }), `Row ${row} ${NOW[role]}.`),
  );
}

export function fixesForPassed(tools: ListTools, { sourceRow, role }: PassedOver, isPrinted: boolean): Fix[] {
  const mayBePrinted = role === 'note' && sourceRow < tools.list.firstRow;
  const printing = isPrinted ? { note: 'Do not print it' } : mayBePrinted ? { instructions: 'Print it' } : {};
  return role === 'unfilled' ? [] : giving(tools, sourceRow, { ...printing, entry: 'Use it as an answer' });
}

export function fixesForProblem(tools: ListTools, { sourceRow, reason }: RowProblem): Fix[] {
  const labels =
    sourceRow === tools.list.firstRow || sourceRow < tools.list.entries[0]?.sourceRow
      ? { title: 'Make it the title', instructions: 'Print it as instructions', heading: 'Make it a heading' }
      : {
          heading: 'Make it a heading',
          ...(tools.list.reading.split === 'mark' && { 'run-on': 'Join it to the clue above' }),
        };
  return reason === 'no-clue' ? giving(tools, sourceRow, labels) : [];
}

export function fixesForNotice(tools: ListTools, notice: RowNotice): Fix[] {
  const { desk, work, found, list } = tools;
  const { split, columns } = list.reading;
  switch (notice.kind) {
    case 'sentence':
    case 'needs-options':
    case 'no-gap':
      return giving(tools, notice.sourceRow, { note: 'Leave it out' });
    case 'maybe-header':
      return giving(tools, notice.sourceRow, {
        header: 'Make it the header',
        title: 'Make it the title',
        entry: 'Keep it as an answer',
      });
    case 'clue-gives-answer': {
      const clues = columnsWith(list.reading, 'clue').map((column) => [column, 'sentence']);
      const gapped = (): Partial<Reading> => ({ split, columns: { ...columns, ...Object.fromEntries(clues) } });
      const text = 'A clue that holds its answer now has a gap there.';
      return clues.length > 0 ? [changing(tools, 'Put a gap there', gapped, text)] : [];
    }
    case 'respelled': {
      const lostWords = notice.dropped.some((text) => /[\p{L}\p{N}]/u.test(text));
      const keepAccents = (): Promise<void> =>
        chooseAndTell(desk, found, { keepAccents: true }, 'Every answer keeps its accents.').catch(work.fail);
      return [
        ...(lostWords ? giving(tools, notice.sourceRow, { whole: 'Keep all its words' }) : []),
        ...(notice.folded ? [{ label: 'Keep accents', press: keepAccents }] : []),
      ];
    }
    default:
      return [];
  }
}
