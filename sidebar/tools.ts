import type { Choices } from '../src/app/choices';
import type { Delivery } from '../src/app/delivery';
import type { Desk } from '../src/app/desk';
import type { FoundList, OpenSet, View } from '../src/app/protocol';
import type { Settings } from '../src/app/settings';
import type { KindName } from '../src/kinds/kinds';
import type { WordList } from '../src/wordlist/word-list';
import type { Worksheet } from '../src/worksheet/worksheet';
import type { Suggestions } from './clues/use-suggestions';
import type { HomeworkTools } from './homework/use-homework';
import type { Pictures } from './pictures/use-pictures';
import type { Booklet } from './print/use-booklet';
import type { Step } from './use-step';
import type { Waiting } from './use-waiting';
import type { Work } from './use-work';

/** The sidebar's state, as its panels use it. */
export interface Tools extends HomeworkTools {
  desk: Desk;
  view: View;
  settings: Settings;
  change(change: Partial<Settings>): void;
  /** Of the open puzzle. */
  changeDelivery(change: Partial<Delivery>): Promise<void>;
  work: Work;
  /** Whether a task is running, so that buttons do nothing. */
  busy: boolean;
  waiting: Waiting;
  suggestions: Suggestions;
  booklet: Booklet;
  pictures: Pictures;
  goTo(step: Step): void;
}

/** The same, on the Words step. */
export interface WordsTools extends Tools {
  kind: KindName;
  /** The list's own, or those of the kinds that need no list. */
  choices: Choices;
  choose(change: Partial<Choices>): void;
  /** Whether the teacher is likely to want only some of its answers. */
  isLongList: boolean;
}

/** The same, for the list that Generate would use. */
export interface ListTools extends Tools {
  found: FoundList;
  list: WordList;
}

/** The same, while a puzzle is open. */
export interface PuzzleTools extends Tools {
  set: OpenSet;
  /** The one that its tab shows. */
  worksheet: Worksheet;
}
