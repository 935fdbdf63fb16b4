// Where formats 1 and 2 kept things in a spreadsheet. `app/migration` knows what they kept.

import * as v from 'valibot';
import { Choices } from '../app/choices';
import { Delivery } from '../app/delivery';
import { asFormat2Drew } from '../app/migration/letter-clues';
import { inFormat2Words } from '../app/migration/report-words';
import { choicesIn, deliveryIn, readingIn, settingsIn } from '../app/migration/settings';
import { labelsFor } from '../app/migration/tabs';
import { readRecord, type SetRecord } from '../app/record';
import { Settings } from '../app/settings';
import type { PuzzleJson } from '../kinds/kind';
import type { Puzzle } from '../kinds/kinds';
import type { Texts } from '../outputs/sheets/drawing';
import type { SheetPlan } from '../outputs/sheets/plan';
import type { Table } from '../wordlist/word-list';
import { property } from './properties';
import { plansOf } from './set-plans';

function migrated<S extends v.GenericSchema>(
  key: string,
  change: (old: PuzzleJson) => object,
  schema: S,
): v.InferOutput<S> | undefined {
  const old = property(key, v.looseObject({}));
  const result = old && v.safeParse(schema, change(old));
  return result?.success ? result.output : undefined;
}

export function oldSettings(): Settings | undefined {
  return migrated('settings', settingsIn, Settings);
}

export function oldChoices(sheetId: number, table: Table): Choices | undefined {
  return migrated(`list:${sheetId}`, (old) => choicesIn(old, table), Choices);
}

/** A set's tag, with a reading in place of the columns that it once had. */
export function currentTag(tag: PuzzleJson): object {
  return tag.source?.columns ? { ...tag, source: { ...tag.source, reading: readingIn(tag.source.columns) } } : tag;
}

/** A set's record as it is now, whichever format it was stored in. */
export interface StoredSet {
  record: SetRecord;
  /** Reading it took work, such as a proof, that storing it again would save. */
  isWorthStoring: boolean;
  /** For the puzzle (0), key (1) or report (2) if it has no labels: what it shows, and the labels that it would have. */
  recognise(tab: number, texts: Texts): ReturnType<typeof labelsFor> & { plan: SheetPlan };
}

/** A record of format 1 or 2 has no revision, and its tabs show what that format drew until it is stored again. */
export function readAnyRecord(cells: string[]): StoredSet {
  const record = readRecord(cells);
  if (record.revision !== '') return { record, isWorthStoring: false, recognise: recogniser(record.puzzles[0]) };
  const delivery = migrated('settings', deliveryIn, Delivery) ?? record.delivery;
  const recognise = recogniser(asFormat2Drew(record.puzzles[0]), inFormat2Words);
  return { record: { ...record, delivery }, isWorthStoring: true, recognise };
}

function recogniser(drawn: Puzzle, worded = (report: SheetPlan): SheetPlan => report): StoredSet['recognise'] {
  return (tab, texts) => {
    const [puzzle, key, report] = plansOf([drawn]);
    const plan = [puzzle, key, worded(report)][tab];
    return { plan, ...labelsFor(plan, texts) };
  };
}
