import { fileName } from '../base/file-name';
import { Refusal } from '../base/refusal';
import { LANGUAGES } from '../languages/languages';
import type { Worksheet } from '../worksheet/worksheet';
import { ipuzOf } from './exchange/ipuz';
import { puzOf } from './exchange/puz';
import type { Aids } from './web/aids';
import { namedApart, type Program, packPage, solverPage } from './web/page';
import type { Presentation } from './web/presentation';

/** The solver's browser code, and apart from it the board's, which the build puts here. */
declare const SOLVER_PROGRAM: Program & { board: Program };

function only(worksheets: readonly Worksheet[]): Worksheet {
  if (worksheets.length === 1) return worksheets[0];
  throw new Refusal('An ipuz or .puz file can have only one puzzle. Save several as a web page (.html).');
}

/** The teacher's HTML file, which shows every answer. */
export function boardPage(pack: readonly Presentation[]): string {
  return packPage(namedApart(pack), SOLVER_PROGRAM.board);
}

/** By file extension. */
export const FORMATS = {
  html: {
    mimeType: 'text/html',
    write: (worksheets: readonly Worksheet[], aids: Aids) => solverPage(worksheets, aids, SOLVER_PROGRAM),
  },
  ipuz: { mimeType: 'application/json', write: (worksheets: readonly Worksheet[]) => ipuzOf(only(worksheets)) },
  puz: {
    mimeType: 'application/x-crossword',
    write: (worksheets: readonly Worksheet[]) => new Uint8Array(puzOf(only(worksheets))),
  },
} as const;
export type Format = keyof typeof FORMATS;

/** Says whether the file holds the key or other answers, so that the wrong one is not sent to a class. */
export function fileNameOf(
  { name, language, task, words: { tabs, tasks } }: Worksheet,
  holds: 'puzzle' | 'key' | 'both' | 'board',
  extension: string,
): string {
  const puzzle = task === 'solve' ? tabs.puzzle : tasks[task];
  const parts = {
    ...tabs,
    puzzle,
    both: `${puzzle} + ${tabs.key}`,
    board: `${LANGUAGES[language].boardWords.board} + ${tabs.key}`,
  };
  return fileName(name, ` (${parts[holds]}).${extension}`);
}
