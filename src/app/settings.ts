import * as v from 'valibot';
import { Count } from '../base/schemas';
import { GridOptions } from '../kinds/from-list/options';
import { AddedWordOptions } from '../kinds/newspaper/options';
import { HousePaper } from '../outputs/print/options';
import { HouseStyle } from '../worksheet/style';
import { Choices } from './choices';
import { Audience } from './clues/requests';
import { Help } from './help';

/** Leaves the menu's Generate time to write its sheets within Apps Script's six minutes. */
export const MAX_BUDGET_MS = 120000;

/** What a spreadsheet remembers from one puzzle to the next. None of it helps a pupil or reveals an answer unasked. */
export const Settings = v.object({
  style: v.optional(HouseStyle, {}),
  ...HousePaper.entries,
  search: v.optional(v.pick(GridOptions, ['aim', 'effort']), {}),
  addedWords: v.optional(AddedWordOptions, {}),
  budgetMs: v.optional(v.pipe(Count, v.minValue(1), v.maxValue(MAX_BUDGET_MS)), 15000),
  audience: v.optional(Audience, {}),
  /** The Google Form that the pupils' file hands in through, or "". See `formAddress`. */
  form: v.optional(v.pipe(v.string(), v.regex(/^$|^https:\/\/docs\.google\.com\/forms\//)), ''),
  /** Whether anything has gone to pupils that will come back to be marked. */
  hasResults: v.optional(v.boolean(), false),
  /** For the kinds that need no list. */
  numbers: v.optional(Choices, {}),
  /** Of the last puzzle whose help was changed. */
  lastHelp: v.optional(Help, {}),
});
export type Settings = v.InferOutput<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = v.parse(Settings, {});
