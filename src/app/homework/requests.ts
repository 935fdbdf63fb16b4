// What the sidebar and the server say to each other about homework.

import * as v from 'valibot';
import { MAX_NAME_LENGTH, MAX_PASTED_CODES_LENGTH, MAX_PUPILS } from '../../base/limits';
import { Count } from '../../base/schemas';
import type { KindName, Puzzle } from '../../kinds/kinds';
import { Aids } from '../../outputs/web/aids';
import type { Level } from '../../worksheet/levels';
import type { Assignment, Pupil } from './markbook';
import type { PictureRoom } from './picture-room';
import type { Lines } from './results-lines';
import type { Selection } from './selection';

const ClassName = v.pipe(v.string(), v.trim(), v.maxLength(MAX_NAME_LENGTH));
const Id = v.pipe(v.string(), v.maxLength(40));

/** A pupil's id, a pupil who is to be added, or none of the teacher's. */
const Answer = v.union([Count, v.picklist(['new', 'nobody'])]);
export type Answer = v.InferOutput<typeof Answer>;

const Name = v.pipe(ClassName, v.nonEmpty());
const WorkId = v.object({ assignment: Id, id: Id });

/** A row of a class list. `sameAs` is the pupil whom it names, if the markbook has them already. */
const ListedPupil = v.object({ name: Name, className: ClassName, sameAs: v.nullable(Count) });
export type ListedPupil = v.InferOutput<typeof ListedPupil>;

/** A change to the markbook that can be undone. */
const Edit = v.variant('kind', [
  v.object({ kind: v.literal('answer'), answers: v.array(v.tuple([v.string(), Answer])) }),
  /** About the work that was said to be nobody's. */
  v.object({ kind: v.literal('ask again'), assignment: Id }),
  v.object({ kind: v.literal('add pupils'), pupils: v.pipe(v.array(ListedPupil), v.maxLength(MAX_PUPILS)) }),
  v.object({
    kind: v.literal('change a pupil'),
    pupil: Count,
    name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
    classes: v.array(ClassName),
    isTakenOff: v.boolean(),
  }),
  v.object({ kind: v.literal('join'), pupil: Count, to: Count }),
  v.object({ kind: v.literal('part'), pupil: Count }),
  v.object({ kind: v.literal('mark a word'), work: WorkId, entry: Count, isRight: v.boolean(), isForAll: v.boolean() }),
  v.object({ kind: v.literal('strike out'), work: WorkId, isStruckOut: v.boolean() }),
  v.object({ kind: v.literal('count'), work: WorkId, isChosen: v.boolean() }),
  v.object({ kind: v.literal('give'), work: WorkId, to: v.union([Count, v.literal('new')]) }),
]);
export type Edit = v.InferOutput<typeof Edit>;

/** Each brings the markbook and its tabs up to date, and then is answered with all of `Homework`. */
const HomeworkAction = v.variant('do', [
  v.object({ do: v.literal('look') }),
  v.object({ do: v.literal('save address'), address: v.pipe(v.string(), v.maxLength(400)) }),
  v.object({ do: v.literal('share'), setId: Id, aids: Aids, className: ClassName, closes: Count }),
  /** Null closes it now. */
  v.object({ do: v.literal('set closing'), id: Id, closes: v.nullable(Count) }),
  /** With whatever is in the box for codes. */
  v.object({ do: v.literal('collect'), pasted: v.pipe(v.string(), v.maxLength(MAX_PASTED_CODES_LENGTH)) }),
  /** The sidebar chooses the id by which it can be undone. */
  v.object({ do: v.literal('edit'), id: Id, edit: Edit }),
  v.object({ do: v.literal('undo'), id: Id }),
  v.object({ do: v.literal('dismiss'), notices: v.array(v.string()) }),
  /** The tabs of marks for these puzzles go out of sight with them, or come back. */
  v.object({ do: v.literal('put away'), setIds: v.array(Id), isAway: v.boolean() }),
  /** An assignment's id, "pupils" or "marks". */
  v.object({ do: v.literal('show'), tab: Id }),
]);
export type HomeworkAction = v.InferOutput<typeof HomeworkAction>;

export const HomeworkRequest = v.object({ action: HomeworkAction, timeZone: v.pipe(v.string(), v.maxLength(60)) });

export interface ListedAssignment
  extends Pick<Assignment, 'id' | 'title' | 'setId' | 'edition' | 'aids' | 'className' | 'made' | 'closes'> {
  /** A link that is `late` still shows its puzzle, and gives a code in place of taking the work. */
  state: 'open' | 'late' | 'closed' | 'file';
  /** Whether it is a practice whose answers an open test has. */
  isPaused: boolean;
  /** As `answersOf` gives them, while its link is open. */
  answers: string[] | null;
  /** One, or one for each level. */
  links: { level: Level; url: string }[];
  waiting: number;
  handedIn: number;
  /** How many hand-ins the teacher has said are nobody's. */
  leftOut: number;
  /** The top of its tab, for the latest few that have work. */
  lines: Lines | null;
}

export interface Question {
  key: string;
  about: 'new name' | 'other class' | 'known name' | 'namesakes';
  name: string;
  className: string;
  /** Of the hand-in that raised it, to help the teacher decide. */
  details: string;
  likely: Answer | null;
}

export interface Homework {
  /** `shared script` is an install from the Marketplace, which is one script for every teacher. */
  state: 'ready' | 'not set up' | 'shared script';
  /** Of the script's code, which the web app should have too. */
  version: string;
  /** By the server's clock, which is the one that closes links. */
  now: number;
  /** Null where there can be no links. */
  pictureRoom: PictureRoom | null;
  /** The one with the latest news first. */
  assignments: ListedAssignment[];
  pupils: Pick<Pupil, 'id' | 'name' | 'classes'>[];
  questions: Question[];
  selection: Selection | null;
  /** These stay until they are dismissed. */
  notices: string[];
  /** These stay until their cause is put right. */
  warnings: string[];
  /** What the action did, and what could not be done. */
  remarks: string[];
}

export const ReviewRequest = v.object({ className: ClassName, from: Count, to: Count });
export type ReviewRequest = v.InferOutput<typeof ReviewRequest>;

export interface ReviewWord
  extends Pick<Puzzle['entries'][0], 'answer' | 'cells' | 'enumeration' | 'clue' | 'spans' | 'picture'> {}

export interface Review {
  /** What is still missed, by the most pupils first. */
  words: ReviewWord[];
  /** Other words from the same homework, to fill out a review of very few. */
  spare: ReviewWord[];
  /** Each with the indexes of their own misses, the latest first. */
  pupils: { name: string; misses: number[] }[];
  /** Of the latest puzzle that gave a word. */
  like: (Pick<Puzzle, 'rules' | 'rightToLeft'> & { kind: KindName; language: Puzzle['style']['language'] }) | null;
  /** The latest puzzle of numbers with mistakes in it. Its clues hold only in its own grid, so it gives no words. */
  numbers: { title: string; kind: KindName; options: object } | null;
}
