import { EarlierClues } from '../app/clues/earlier-clues';
import type { Request } from '../app/protocol';
import { mayHaveAny } from '../app/used-words';
import { ignoringFailure } from './ignoring-failure';
import { indexedSets, usedWordsOf } from './set-index';
import { readTab } from './set-tabs';
import { recordIn } from './stored-record';

/** The index says which sets have which words, so few keys are read. One that is damaged or gone is passed over. */
export function earlierClues(spreadsheet: Spreadsheet, answers: Request<'earlierClues'>): string[][] {
  const earlier = new EarlierClues(answers);
  for (const { id, sheetIds } of indexedSets()) {
    if (!mayHaveAny(usedWordsOf(id), earlier.lacking)) continue;
    ignoringFailure(() => earlier.takeFrom(recordIn(readTab(spreadsheet.getSheetById(sheetIds[1]))).record.puzzles));
  }
  return earlier.clues;
}
