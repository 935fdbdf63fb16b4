import * as v from 'valibot';
import { MAX_ANSWER_LENGTH, MAX_ANSWERS, MAX_ROWS } from '../base/limits';
import { Picture } from '../base/picture';
import { Count, Ordinal } from '../base/schemas';
import { Spans } from '../base/spans';
import { CheckedPuzzles, type Puzzle } from '../kinds/kinds';
import { EXCEL, WORD } from '../outputs/office-files';
import type { ListEntry, Table } from '../wordlist/word-list';
import { Choices } from './choices';
import {
  CluesRequest,
  LinksRequest,
  SpeltAnswer,
  ThemeRequest,
  type Translated,
  TranslateRequest,
  type Written,
} from './clues/requests';
import type { StaleClue } from './clues/stale-clues';
import { Delivery } from './delivery';
import type { Outline } from './history';
import { type Homework, HomeworkRequest, type Review, ReviewRequest } from './homework/requests';
import { type FoundPictures, PicturedList } from './pictures/by-list';
import { StoredReading } from './reading-memory';
import { Settings } from './settings';

/** Where a list is. In Sheets that is a block of a tab, or with no block the whole of it. */
export const Source = v.object({
  /** A list that is on no tab is found by its id alone. */
  sheetId: v.optional(Count),
  block: v.nullable(v.object({ row: Count, col: Count, rows: Ordinal, cols: Ordinal })),
  /** The named range that follows the block as rows come and go. */
  anchor: v.optional(v.nullable(v.pipe(v.string(), v.regex(/^\w{1,40}$/))), null),
  /** On a tab, only a puzzle's source has one: that of the list that it was made from. */
  listId: v.optional(v.nullable(Count)),
  /** That list's language, and a hash of its options, as they were then. */
  madeWith: v.optional(v.object({ language: v.string(), options: Count })),
  /** How it was read for a puzzle. */
  reading: v.optional(v.nullable(StoredReading), null),
});
export type Source = v.InferOutput<typeof Source>;

/** What the host keeps a list's choices and pictures under: the id of its tab, or with no tab its own. */
export const placeOf = (source: Source | null | undefined): number => (source?.sheetId ?? source?.listId) as number;

export interface FoundList extends FoundPictures {
  source: Source;
  sheetName: string;
  /** It decides how numbers and accents are read. */
  locale: string;
  table: Table;
  /** Clues that were chosen for other words, whose cells the table has as empty. */
  staleClues?: StaleClue[];
  /** Null until something hangs from it. */
  listId: number | null;
  /** Those made for this list, and not for one that was in its place before. */
  choices: Choices;
  /** Those of the list that was in its place, until the teacher has said whether this is a new one. */
  earlierChoices?: Choices;
}

export interface Preferences {
  locale: string;
  settings: Settings;
  /** A copy that was pasted without its manifest cannot save there. */
  hasDrive: boolean;
  /** From `usedWordsIn`, for each of the spreadsheet's sets, the oldest first. */
  usedWords: string[];
}

const SetId = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

/** A puzzle sheet, its answer key and its report. `title` and `made` are as they were at first. */
export const SetSummary = v.object({
  id: SetId,
  title: v.string(),
  /** Puzzle, key and report, or none where there are no tabs. A tab that the teacher duplicates has another id, and so stays their own. */
  sheetIds: v.array(Count),
  source: v.nullable(Source),
  /** As an ISO time. */
  made: v.string(),
});
export type SetSummary = v.InferOutput<typeof SetSummary>;

export function summaryOf({ id, title, sheetIds, source, made }: SetSummary): SetSummary {
  return { id, title, sheetIds, source, made };
}

export interface ListedSet extends Pick<SetSummary, 'id' | 'made'> {
  /** Of the first of its tabs that remains, or null if none does. */
  name: string | null;
  handedOut: boolean;
  isPutAway: boolean;
}

/** What a set stores, and the teacher can change. */
export interface Contents {
  /** The puzzle, or its versions. */
  puzzles: Puzzle[];
  delivery: Delivery;
}

/** A set, with any title or clues that were retyped on its tab. It has no puzzles if its record cannot be read. */
export interface OpenSet extends SetSummary, Contents {
  /** Why it cannot be read, or "". Its tabs can still be removed. */
  trouble: string;
  /** Changes with every write. A write gives it back, so that it cannot undo one that it has not seen. */
  revision: string;
  /** The layouts that it keeps, the latest first. */
  earlier: Outline[];
  /** Why something that is typed on its tab cannot be used, or a picture of it is missing. */
  typingProblems: string[];
}

/** All that the sidebar shows, read at one moment so that the parts agree. */
export interface View {
  preferences: Preferences;
  /** What Generate would use, or why there is nothing. */
  list: FoundList | string;
  /** The set whose tab is open. On a list's tab, the one that was shown, if it came from there. */
  set: OpenSet | null;
  /** That set's own list, unless it has none or it is gone. */
  setList: FoundList | null;
  /** Whether the open tab is one of that set's. */
  isOnSet: boolean;
  /** Whether the open tab is one of results, marks or pupils. */
  isOnResults: boolean;
  /** What was done on the way, such as taking a retyped clue into the puzzle. */
  news: string[];
}

/** Text for a cell that still has what it `was` seen to have, so long as another cell in its row also reads as it did. */
const Fill = v.object({
  row: Ordinal,
  column: Ordinal,
  text: v.pipe(v.string(), v.maxLength(2000)),
  was: v.string(),
  /** Whether it is a clue that was chosen in the review, for that other cell's word. */
  isFound: v.optional(v.boolean()),
  beside: v.object({ column: Ordinal, text: v.string() }),
});
export type Fill = v.InferOutput<typeof Fill>;

/** All that the sidebar ever learns of the teacher's key. */
export interface ClaudeStatus {
  hasKey: boolean;
  model: string;
}

export interface CheckResult {
  claim: string;
  /** `confirm` is for what only a person can confirm. */
  verdict: 'works' | 'fails' | 'confirm';
  remark: string;
}

export const MAX_LIST_NAME_LENGTH = 90;

/** About 2 MB at most. */
export const PICTURES_A_TRIP = 40;

export const DIALOG_TITLES = { play: 'Play', present: 'Present', list: 'Check the list', adjust: 'Adjust the layout' };

/** The requests that every host must answer. */
export const STORE = {
  /** `held` is a block that a single selected cell inside it stands for. */
  refresh: v.object({ shown: v.nullable(SetSummary), held: v.nullable(Source) }),
  preferences: v.null(),
  storedList: Source,
  /** Only what differs between `before` and `after` is stored, so that another editor's choices stay. */
  saveSettings: v.object({ before: Settings, after: Settings }),
  saveListChoices: v.object({ place: Count, before: Choices, after: Choices }),
  /** Gives a list's answers pictures, each under its `pictureKey`, or with null takes one away. */
  savePictures: v.object({
    place: Count,
    list: v.optional(PicturedList),
    // Checked as pairs, since `v.record` would drop the answers "prototype" and "constructor".
    pictures: v.pipe(
      v.custom<object>((value) => typeof value === 'object' && value !== null),
      v.transform((pictures) => Object.entries(pictures)),
      v.array(v.tuple([v.pipe(v.string(), v.maxLength(MAX_ANSWER_LENGTH)), v.nullable(Picture)])),
      v.transform((pairs) => Object.fromEntries(pairs)),
    ),
  }),
  insertExample: v.null(),
  addList: v.object({
    name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_LIST_NAME_LENGTH)),
    rows: v.pipe(v.array(v.array(v.pipe(v.string(), v.maxLength(2000)))), v.maxLength(MAX_ROWS)),
    /** For each row's second cell, if that is styled. */
    clueSpans: v.optional(v.pipe(v.array(v.nullable(Spans)), v.maxLength(MAX_ROWS))),
  }),
  selectCell: v.object({ source: Source, row: Ordinal, column: Ordinal }),
  /** The sidebar makes up the id, so a request that arrives twice writes once. It is the new revision, too. */
  writeSet: v.object({
    id: SetId,
    puzzles: CheckedPuzzles,
    delivery: Delivery,
    source: v.nullable(Source),
    /** The set to change, as it was seen. */
    replace: v.nullable(v.object({ ...SetSummary.entries, revision: v.string() })),
    /** Whether the change matters enough to add tabs for, if the set's own cannot be redrawn. */
    mayAddTabs: v.boolean(),
    made: v.pipe(v.string(), v.maxLength(30)),
  }),
  /** Gives the next few, the latest first, leaving out the ids that are sent. */
  listSets: v.array(SetId),
  openSet: SetId,
  removeSet: SetId,
  showSet: SetId,
  earlierLayout: v.object({ setId: SetId, index: Count }),
  handOut: v.array(SetId),
  openDialog: v.object({ view: v.picklist(['play', 'present', 'adjust', 'list']), setId: v.nullable(SetId) }),
  /** For each answer, the clues that it has in other puzzles, the latest first. */
  earlierClues: v.pipe(v.array(SpeltAnswer), v.maxLength(MAX_ANSWERS)),
  fillCells: v.object({
    place: Count,
    fills: v.pipe(v.array(Fill), v.maxLength(MAX_ANSWERS)),
    /** The row that they are for. Unless that is empty, a new one is first put in there. */
    newRow: v.optional(Ordinal),
  }),
  printKit: v.null(),
  clueKit: v.null(),
  officeKit: v.null(),
  echo: v.unknown(),
};

/** For a host whose lists and puzzles are tabs of a Google spreadsheet. */
export const TABS = {
  tabNames: SetId,
  putAway: SetId,
  editedTabs: v.array(SetId),
  /** By id. Only `carryingPictures` asks for this. */
  pictureData: v.pipe(v.array(v.string()), v.maxLength(PICTURES_A_TRIP)),
  /** A Word or Excel file becomes a Google Doc or Sheet. Once it is saved, the sets that it holds count as handed out. */
  saveToDrive: v.object({
    setIds: v.array(SetId),
    file: v.object({
      name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(255)),
      mimeType: v.picklist([
        'application/pdf',
        'text/html',
        'application/json',
        'application/x-crossword',
        WORD,
        EXCEL,
      ]),
      base64: v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/=]+$/)),
    }),
  }),
  missedWords: v.null(),
  translate: TranslateRequest,
  runChecks: v.null(),
};

/** For a host that can send pupils a link, and take their work back. */
export const HOMEWORK = {
  homework: HomeworkRequest,
  review: ReviewRequest,
};

export const CLAUDE = {
  claudeStatus: v.null(),
  saveKey: v.string(),
  saveModel: v.string(),
  removeKey: v.null(),
  suggestList: ThemeRequest,
  suggestClues: CluesRequest,
  suggestLinks: LinksRequest,
};

/** All that the screens may ask. The add-on's server checks each request against this. */
export const REQUESTS = { ...STORE, ...TABS, ...HOMEWORK, ...CLAUDE };

export interface Replies {
  preferences: Preferences;
  storedList: FoundList;
  saveSettings: undefined;
  refresh: View;
  saveListChoices: undefined;
  savePictures: undefined;
  /** By id, without those that are missing. */
  pictureData: Record<string, string>;
  insertExample: undefined;
  addList: undefined;
  selectCell: Source;
  /** The set has a new id if it was written beside the old one. Null if nothing could be written. */
  writeSet: { set: Omit<OpenSet, keyof Contents>; remarks: string[] } | null;
  listSets: { sets: ListedSet[]; hasMore: boolean };
  tabNames: string[];
  openSet: OpenSet;
  showSet: undefined;
  putAway: undefined;
  earlierLayout: Puzzle[];
  removeSet: undefined;
  handOut: undefined;
  /** The names of those with edits that are not in what is handed out. */
  editedTabs: string[];
  openDialog: undefined;
  homework: Homework;
  review: Review;
  claudeStatus: ClaudeStatus;
  saveKey: ClaudeStatus;
  saveModel: ClaudeStatus;
  removeKey: ClaudeStatus;
  suggestList: Written;
  /** Those of each answer in turn. */
  suggestClues: string[][];
  suggestLinks: ListEntry[];
  /** How many were filled. */
  fillCells: number;
  earlierClues: string[][];
  translate: Translated;
  /** The hashes of the words that pupils still get wrong, the most missed first. */
  missedWords: string[];
  /** The bank and the words for emoji, packed as the print kit is. */
  clueKit: string;
  /** The PDF library and the fonts, each gzipped and in base64url, with a full stop between. */
  printKit: string;
  /** The libraries for Word and Excel files, packed in the same way. */
  officeKit: string;
  saveToDrive: { name: string; url: string; remark: string };
  echo: unknown;
  /** With a puzzle for the sidebar's own checks, if one could be made, and a class link to it if those are set up. */
  runChecks: {
    results: CheckResult[];
    puzzle: Puzzle | null;
    link: { url: string; version: string } | null;
  };
}

export type Endpoint = keyof typeof REQUESTS;
export type Request<E extends Endpoint> = v.InferOutput<(typeof REQUESTS)[E]>;

// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no reply returns nothing
export type Reply<E extends Endpoint> = Replies[E] extends undefined ? void : Replies[E];

/** A host's answers to one group of requests. None may be left out. */
export type Answers<Group> = { [E in keyof Group & Endpoint]: (request: Request<E>) => Reply<E> | Promise<Reply<E>> };

/** Makes one request of the host. */
export type Call = <E extends Endpoint>(endpoint: E, request: Request<E>) => Promise<Replies[E]>;

export interface Failure {
  message: string;
  /** Where to grant a permission that is missing. */
  grantUrl: string | null;
}

export type Outcome<T> = { value: T } | { failure: Failure };

/** For an error of Google's, in or on the way to our code. Its words are in the teacher's language, but a code is not. */
export function adviceOn(cause: string): string {
  const remedy = 'open the spreadsheet in a private window with only one account';
  return cause.includes('PERMISSION_DENIED')
    ? `Google did not allow this. You may be signed in to several Google accounts. If so, ${remedy}, or use Extensions > Interlock > Generate.`
    : `Google could not finish this, and said: “${cause}” Please try again. If it keeps happening and you are signed in to several Google accounts, ${remedy}.`;
}
