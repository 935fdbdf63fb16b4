// The markbook is the record of a spreadsheet's homework: its pupils, its assignments, and every hand-in with its marks.
// The tabs are drawn from it. Only the teacher's own two columns of an assignment's tab are read back.

import * as v from 'valibot';
import { Picture } from '../../base/picture';
import { Count } from '../../base/schemas';
import { Spans } from '../../base/spans';
import { KIND_NAMES } from '../../kinds/kinds';
import { Aids } from '../../outputs/web/aids';
import { LEVELS } from '../../worksheet/levels';
import { Source } from '../protocol';

/** It is counted apart from the puzzles' format. */
export const MARKBOOK_FORMAT = 4;

/** In place of a pupil's id. */
export const NOBODY = 0;

const Text = v.optional(v.string(), '');
const Flag = v.optional(v.boolean(), false);
const listOf = <S extends v.GenericSchema>(item: S) => v.optional(v.array(item), () => []);

export const Pupil = v.object({
  id: Count,
  name: v.string(),
  /** One or more, such as a tutor group and a teaching group. A pupil with no class is in "". */
  classes: v.array(v.string()),
  email: Text,
  /** The pupil of whom this is only another name. Its work counts for them, and comes back with it if they are parted. */
  joinedTo: v.optional(Count, NOBODY),
  isTakenOff: Flag,
  /** The teacher has said so, and is not asked about each new browser. */
  usesSeveralBrowsers: Flag,
});
export type Pupil = v.InferOutput<typeof Pupil>;

/** A hand-in, once it has been marked. */
export const Work = v.object({
  id: v.string(),
  /** As the pupil typed it. */
  name: v.string(),
  /** From the Form that it came through. */
  email: Text,
  browser: Count,
  /** In milliseconds since 1970, or 0 if it is not known. */
  time: Count,
  level: v.nullable(v.picklist(LEVELS)),
  hints: Count,
  minutes: Count,
  /** For each of the assignment's entries, as its cell shows it; "" if the pupil's version did not have that entry. */
  marks: v.array(v.string()),
  /** Null until it is known whose it is. `NOBODY` if the teacher has said that it is by none of theirs. */
  pupil: v.optional(v.nullable(Count), null),
  /** The teacher has taken it from the pupil whom its name suggests. */
  isMoved: Flag,
  /** The teacher's marks in place of `marks`, by the index of the entry. */
  corrections: v.optional(v.record(v.string(), v.string()), () => ({})),
  isStruckOut: Flag,
  /** The teacher wants this try to count, whatever the rule for tries says. */
  isChosen: Flag,
});
export type Work = v.InferOutput<typeof Work>;

const AssignedEntry = v.object({
  /** The heading of its column: the answer, with "(2)" if that is there twice. */
  label: v.string(),
  answer: v.string(),
  cells: v.array(v.string()),
  enumeration: v.string(),
  clue: v.string(),
  spans: v.optional(Spans),
  picture: v.optional(Picture),
  /** The clue as the list had it, before any retyping on the puzzle's tab. */
  listClue: v.string(),
  /** Present if it only filled up a newspaper grid, and was never on the teacher's list. */
  isBuiltIn: v.optional(v.literal(true)),
});
export type AssignedEntry = v.InferOutput<typeof AssignedEntry>;

export const Links = v.array(v.object({ level: v.picklist(LEVELS), id: v.string() }));

/** What is known of a tab that is drawn from the markbook. */
const TabState = v.object({
  sheetId: v.optional(v.nullable(v.number()), null),
  /** A hash of what it was last drawn from. */
  drawnFrom: v.optional(Count, 0),
  /** The texts that it was given, so that any other is known to have been typed. A drawing that may be half done adds more. */
  drawn: listOf(v.string()),
  /** How many hand-ins it had then. A tab that has been deleted comes back only with another. */
  works: v.optional(Count, 0),
  /** A hash of the teacher's columns as they were last read. */
  seen: v.optional(Count, 0),
});
export type TabState = v.InferOutput<typeof TabState>;

/** The teacher's two cells in one row of an assignment's tab. */
const TypedRow = v.object({ pupil: Count, mark: v.string(), note: v.string() });
export type TypedRow = v.InferOutput<typeof TypedRow>;

/** A puzzle as it was when it was given out. One with no links went out as a file. */
export const Assignment = v.object({
  id: v.string(),
  title: v.string(),
  kind: v.picklist(KIND_NAMES),
  /** Its puzzle's tabs and list, where they are known. */
  setId: v.optional(v.nullable(v.string()), null),
  source: v.optional(v.nullable(Source), null),
  /** See `editionOf`. It is 0 until that is known. */
  edition: Count,
  aids: Aids,
  className: Text,
  /** The pupils who were in its class when it was set. */
  setFor: listOf(Count),
  /** All three in milliseconds since 1970. */
  made: Count,
  closes: v.optional(v.nullable(Count), null),
  /** When it first closed, if it has been reopened since. */
  firstClosed: v.optional(v.nullable(Count), null),
  /** The teacher's, for the dates on its tab. */
  timeZone: v.string(),
  links: v.optional(Links, () => []),
  /** The id of each version's grid. */
  grids: v.array(Count),
  /** Where its puzzles are stored, or null if they had been deleted before it was recorded. */
  puzzlesRow: v.optional(v.nullable(Count), null),
  entries: v.array(AssignedEntry),
  works: listOf(Work),
  /** Wrong spellings that the teacher has marked right for all. See `spellingKey`. */
  accepted: listOf(v.string()),
  /** A copy of the teacher's columns, so that its tab need not be read at every run. */
  typed: listOf(TypedRow),
  /** Its heading on the Marks tab, which the same puzzle for another class may share. */
  column: Text,
  tab: v.optional(TabState, {}),
});
export type Assignment = v.InferOutput<typeof Assignment>;

export const Markbook = v.object({
  format: v.optional(v.literal(MARKBOOK_FORMAT), MARKBOOK_FORMAT),
  pupils: listOf(Pupil),
  lastPupil: v.optional(Count, NOBODY),
  /** The classes that the teacher has added a list for. Any other is learnt from the names that hand in. */
  listedClasses: listOf(v.string()),
  /** The oldest first. None is ever removed. */
  assignments: listOf(Assignment),
  pupilsTab: v.optional(TabState, {}),
  marksTab: v.optional(TabState, {}),
  /** The tabs that belong to a Form, and the addresses of those Forms. */
  formTabs: listOf(v.number()),
  forms: listOf(v.string()),
  /** Grids that a code has named and no puzzle has, so that every puzzle is not read again at each Collect. */
  unknownGrids: listOf(Count),
  /** What the teacher must not miss. Each stays until they say that they have read it. */
  notices: listOf(v.string()),
  /** What was wrong on Pupils when it was last read. */
  warningsOnPupils: listOf(v.string()),
  /** What the last edit replaced. See `undo-edit.ts`. */
  undo: v.optional(v.nullable(v.object({ id: v.string(), parts: v.string(), added: v.array(Count) })), null),
});
export type Markbook = v.InferOutput<typeof Markbook>;

export interface AssignedWork {
  work: Work;
  assignment: Assignment;
}

export function allWork({ assignments }: Pick<Markbook, 'assignments'>): AssignedWork[] {
  return assignments.flatMap((assignment) => assignment.works.map((work) => ({ work, assignment })));
}

/** This assignment, and the same puzzle as it was set to other classes. A pupil's tries at any of them count together. */
export function columnOf({ assignments }: Markbook, { column }: Assignment): Assignment[] {
  return assignments.filter((other) => other.column === column);
}
