// The markbook is the record of a spreadsheet's homework: its pupils, its assignments, and every hand-in with its marks.
// The Results, Marks and Pupils tabs are drawn from it, and what the teacher types on them is read back into it.

import * as v from 'valibot';
import { Picture } from '../../base/picture';
import { Count } from '../../base/schemas';
import { Spans } from '../../base/spans';
import { KIND_NAMES } from '../../kinds/kinds';
import { Aids } from '../../outputs/web/aids';
import { LEVELS } from '../../worksheet/levels';
import { Source } from '../protocol';

export const MARKBOOK_FORMAT = 3;

/** In place of a pupil, for work that the teacher has said is by none of theirs. */
export const NOBODY = 0;

const Texts = v.array(v.string());
const SheetId = v.nullable(v.number());

/**
 * What Interlock may have written in a cell, so that anything else there is the teacher's. It holds more than one text
 * only from when a change is stored until it is known to have been drawn.
 */
const Written = Texts;

const Pupil = v.object({
  id: Count,
  name: v.string(),
  className: v.string(),
  spellings: Texts,
  /** `missing` is one who has gone from the Pupils tab, and about whom the teacher has yet to be asked. */
  status: v.picklist(['here', 'missing', 'left']),
  /** False until they are known to have been written on the Pupils tab. */
  isDrawn: v.boolean(),
  /** Their row on the Pupils tab when it was last read or written. A spelling that is new on that same row was typed for them. */
  row: v.optional(Count, 0),
  /** A second row that has their name and class, and so may be another pupil's. 0 if there is none. */
  repeatRow: v.optional(Count, 0),
  /** The teacher has said so, and is not asked about each new browser. */
  usesSeveralBrowsers: v.boolean(),
});
export type Pupil = v.InferOutput<typeof Pupil>;

/** A hand-in, once it has been marked. */
const Work = v.object({
  id: v.string(),
  /** What its row holds in the hidden column. */
  rowKey: v.string(),
  /** As the pupil typed it. */
  name: v.string(),
  browser: Count,
  /** In milliseconds since 1970, or 0 if it is not known. */
  time: Count,
  level: v.nullable(v.picklist(LEVELS)),
  hints: Count,
  minutes: Count,
  /** For each of the assignment's entries, as its cell shows it; "" if the pupil's version did not have that entry. */
  marks: Texts,
  /** Null until it is known whose it is. */
  pupil: v.nullable(Count),
  /** What the teacher has typed over its name, or "". */
  movedTo: v.string(),
  /** What the teacher has typed over its marks, by the index of the entry. */
  corrections: v.record(v.string(), v.string()),
  isStruckOut: v.boolean(),
  isDrawn: v.boolean(),
  written: v.object({ name: Written, percent: Written }),
});
export type Work = v.InferOutput<typeof Work>;

const AssignedEntry = v.object({
  /** The heading of its column: the answer, with "(2)" if that is there twice. */
  label: v.string(),
  answer: v.string(),
  cells: Texts,
  enumeration: v.string(),
  clue: v.string(),
  spans: v.optional(Spans),
  picture: v.optional(Picture),
  /** The clue as the list had it, before any retyping on the puzzle's tab. */
  listClue: v.string(),
});
export type AssignedEntry = v.InferOutput<typeof AssignedEntry>;

export const Links = v.array(v.object({ level: v.picklist(LEVELS), id: v.string() }));

/** A puzzle as it was when it was given out. One with no links went out as a file. */
const Assignment = v.object({
  id: v.string(),
  title: v.string(),
  kind: v.picklist(KIND_NAMES),
  /** Its puzzle's tabs and list, where they are known. */
  setId: v.nullable(v.string()),
  source: v.nullable(Source),
  edition: Count,
  aids: Aids,
  className: v.string(),
  /** Both in milliseconds since 1970. */
  made: Count,
  closes: v.nullable(Count),
  /** The teacher's, for the dates on its tab. */
  timeZone: v.string(),
  links: Links,
  /** The id of each version's grid. */
  grids: v.array(Count),
  /** Where its puzzles are stored, or null if they had been deleted before it was recorded. */
  puzzlesRow: v.nullable(Count),
  entries: v.array(AssignedEntry),
  works: v.array(Work),
  /** What the teacher has typed in place of a pupil's percentage, by the pupil's id. */
  givenMarks: v.record(v.string(), v.string()),
  /** Its heading on the Marks tab. */
  column: v.string(),
  sheetId: SheetId,
  /** A hash of what its tab showed when it was last drawn. */
  drawn: Count,
});
export type Assignment = v.InferOutput<typeof Assignment>;

const MarksRow = v.object({
  pupil: Count,
  /** The row is found by these two. */
  className: Written,
  name: Written,
  /** By heading. A cell that is not here was left empty. */
  cells: v.record(v.string(), Written),
});
export type MarksRow = v.InferOutput<typeof MarksRow>;

export const Markbook = v.object({
  format: v.optional(v.literal(MARKBOOK_FORMAT), MARKBOOK_FORMAT),
  pupils: v.optional(v.array(Pupil), () => []),
  lastPupil: v.optional(Count, NOBODY),
  /** The oldest first. */
  assignments: v.optional(v.array(Assignment), () => []),
  pupilsTab: v.optional(v.object({ sheetId: SheetId }), () => ({ sheetId: null })),
  marksTab: v.optional(
    v.object({ sheetId: SheetId, drawn: Count, rows: v.array(MarksRow), isSorted: v.boolean() }),
    () => ({
      sheetId: null,
      drawn: 0,
      rows: [],
      isSorted: true,
    }),
  ),
  /** The tabs that have had codes or belong to a Form, and the addresses of those Forms. */
  codeTabs: v.optional(v.array(v.number()), () => []),
  forms: v.optional(Texts, () => []),
  /** Grids that a code has named and no puzzle has, so that every puzzle is not read again at each Collect. */
  unknownGrids: v.optional(v.array(Count), () => []),
});
export type Markbook = v.InferOutput<typeof Markbook>;

export function allWork({ assignments }: Markbook): { work: Work; assignment: Assignment }[] {
  return assignments.flatMap((assignment) => assignment.works.map((work) => ({ work, assignment })));
}
