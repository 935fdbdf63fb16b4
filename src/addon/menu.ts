import { DEFAULT_DELIVERY } from '../app/delivery';
import { knownChoices, sourceOf, wantsRevision } from '../app/found-list';
import { recipeOf, startPuzzle } from '../app/generate';
import { placeOf } from '../app/protocol';
import { finishWithin } from '../base/making';
import { isFromList, type Puzzle, worksheetOf } from '../kinds/kinds';
import { noticeText } from '../wordlist/remarks';
import type { WordList } from '../wordlist/word-list';
import { instructionsOf } from '../worksheet/title';
import { explain } from './failure';
import { requireMenu } from './guard';
import { missedWords } from './homework/review';
import { ignoringFailure } from './ignoring-failure';
import { ListFinder } from './list-finder';
import { openSidebar } from './pages';
import { loadPreferences, saveListChoices } from './preferences';
import { requireScopes, SHEETS, SIDEBAR } from './scopes';
import { tabOf } from './set-tag';
import { tabNames } from './sets';
import { finishAnyDrawing } from './unfinished';
import { writeSet } from './write-set';

/** Runs before the teacher has allowed anything, so it may touch only the menu. */
export function onOpen(): void {
  SpreadsheetApp.getUi()
    .createAddonMenu()
    .addItem('Open sidebar', 'showSidebar')
    .addItem('Generate', 'generate')
    .addItem('Check this installation', 'checkPlatform')
    .addToUi();
}

export function onInstall(): void {
  onOpen();
}

export function showSidebar(): void {
  requireMenu();
  requireScopes([SHEETS, SIDEBAR]);
  openSidebar('sidebar');
}

export function checkPlatform(): void {
  requireMenu();
  requireScopes([SHEETS, SIDEBAR]);
  openSidebar('check');
}

export function generate(): void {
  requireMenu();
  requireScopes([SHEETS]);
  try {
    const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
    finishAnyDrawing(spreadsheet);
    const [tab, preferences] = [tabOf(spreadsheet.getActiveSheet()), loadPreferences(spreadsheet)];
    const found = new ListFinder(spreadsheet, tab, preferences.locale).active(null);
    // An imported spreadsheet may have no time zone.
    const today = Utilities.formatDate(new Date(), spreadsheet.getSpreadsheetTimeZone() || 'Etc/UTC', 'yyyy-MM-dd');
    const recipe = recipeOf(null, found, preferences, today, wantsRevision(found) ? missedWords(spreadsheet) : []);
    if (recipe.list?.ways.length) {
      ask();
      return;
    }
    const puzzle = finishWithin(startPuzzle(recipe, Math.random), preferences.settings.budgetMs, Date.now);
    const choices = knownChoices(found, recipe.list ?? undefined);
    ignoringFailure(() => saveListChoices({ place: placeOf(found.source), before: found.choices, after: choices }));
    const id = Utilities.getUuid();
    const written = writeSet(spreadsheet, {
      id,
      delivery: DEFAULT_DELIVERY,
      puzzles: [puzzle],
      source: recipe.list && sourceOf({ ...found, listId: choices.listId }, recipe.list, recipe.kind),
      mayAddTabs: true,
      replace: null,
      made: new Date().toISOString(),
    });
    const why = recipe.list?.wordsAlone ? ' The list has no clues. Open the sidebar to find some.' : '';
    const headline = worksheetOf(puzzle).report.headline + why;
    const doubts = [...(recipe.list ? doubtsAbout(recipe.list, puzzle) : []), ...(written?.remarks ?? [])];
    // A toast fades, and a missing word must not go unnoticed.
    if (isFromList(puzzle) && puzzle.leftOut.length > 0)
      doubts.unshift(`The tab “${tabNames(spreadsheet, id)[2]}” says why.`);
    if (doubts.length > 0) SpreadsheetApp.getUi().alert([headline, ...doubts].join(' '));
    else spreadsheet.toast(headline, 'Interlock', 10);
  } catch (error) {
    SpreadsheetApp.getUi().alert(explain(error, [SHEETS]).message);
  }
}

/** The sidebar has the question. Opening it takes a permission that the menu's Generate can otherwise do without. */
function ask(): void {
  try {
    openSidebar('sidebar');
  } catch {
    SpreadsheetApp.getUi().alert(
      'Interlock is not sure how to read this list. Open the sidebar, and answer its question.',
    );
  }
}

/** What the Words step would have shown before the puzzle was made. */
function doubtsAbout({ notices }: WordList, puzzle: Puzzle): string[] {
  const { text } = instructionsOf(puzzle);
  return [
    ...notices
      .filter(({ kind }) => kind === 'maybe-header' || kind === 'sentence')
      .slice(0, 2)
      .map(noticeText),
    ...(text ? [`“${text}” is printed as instructions for the pupils.`] : []),
  ];
}
