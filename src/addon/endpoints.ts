import * as v from 'valibot';
import example from '../../examples/solar-system.csv';
import { linkingWords, missingClues, themedList } from '../app/clues/suggestions';
import { type Endpoint, type Outcome, REQUESTS, type Reply, type Request } from '../app/protocol';
import { picturesIn, withoutPictureData } from '../base/picture';
import { Refusal } from '../base/refusal';
import { claude } from './ask-claude';
import { claudeStatus, removeKey, saveKey, saveModel } from './claude-account';
import { saveToDrive } from './drive';
import { earlierClues } from './earlier-clues';
import { explain } from './failure';
import { fillCells } from './fill-cells';
import { isSidebarSecret } from './guard';
import { homework } from './homework/homework';
import { missedWords, review } from './homework/review';
import { addList, selectCell } from './lists';
import { fileText, openDialog } from './pages';
import { keepPictures } from './pictures/keep-pictures';
import { savePictures } from './pictures/list-pictures';
import { pictureData } from './pictures/picture-tab';
import { runChecks } from './platform-checks';
import { loadPreferences, saveListChoices, saveSettings } from './preferences';
import { refresh, storedList } from './refresh';
import { CLAUDE, DRIVE, type Scope, SHEETS, SIDEBAR } from './scopes';
import { listSets } from './set-index';
import { earlierLayout, editedTabs, handOut, openSet, putAway, removeSet, showSet, tabNames } from './sets';
import { translate } from './translate';
import { writeSet } from './write-set';

const HANDLERS: { [E in Endpoint]: (spreadsheet: Spreadsheet, request: Request<E>) => Reply<E> } = {
  preferences: loadPreferences,
  saveSettings: (_, change) => saveSettings(change),
  refresh,
  storedList,
  saveListChoices: (_, request) => saveListChoices(request),
  savePictures,
  pictureData,
  insertExample: (spreadsheet) => addList(spreadsheet, { name: 'Space words', rows: example }),
  addList,
  selectCell,
  writeSet,
  listSets,
  tabNames,
  openSet,
  showSet,
  putAway,
  earlierLayout,
  removeSet,
  handOut,
  editedTabs,
  openDialog,
  homework,
  review,
  claudeStatus,
  saveKey: (_, key) => saveKey(key),
  saveModel: (_, model) => saveModel(model),
  removeKey,
  suggestList: (_, request) => claude(themedList(request)),
  suggestClues: (_, request) => claude(missingClues(request)),
  suggestLinks: (_, request) => claude(linkingWords(request)),
  fillCells,
  earlierClues,
  translate: (_, request) => translate(request),
  missedWords,
  printKit: () => fileText('Print'),
  // These two share a file, with a comma between them.
  clueKit: () => fileText('Clues').split(',')[0],
  officeKit: () => fileText('Clues').split(',')[1],
  saveToDrive: (spreadsheet, { file, setIds }) => {
    const saved = saveToDrive(file);
    handOut(spreadsheet, setIds);
    return saved;
  },
  echo: (_, value) => value,
  runChecks,
};

/** The permissions that an endpoint needs beyond the spreadsheet's. */
const SCOPES: Partial<Record<Endpoint, Scope>> = {
  openDialog: SIDEBAR,
  saveToDrive: DRIVE,
  suggestList: CLAUDE,
  suggestClues: CLAUDE,
  suggestLinks: CLAUDE,
};

const REOPEN =
  'Close the sidebar and open it again. If you are signed in to several Google accounts, use a private window with just one.';

/** The sidebar's one way in. It takes and gives JSON text, as `google.script.run` drops nulls from anything else. */
export function serve(call: string, secret: unknown): string {
  if (!isSidebarSecret(secret)) return JSON.stringify({ failure: { message: REOPEN, grantUrl: null } });
  const parsed = v.safeParse(Call, call);
  const outcome = parsed.success
    ? answer(parsed.output.endpoint, parsed.output.request)
    : { failure: explain(unexpected('its name'), []) };
  return JSON.stringify(outcome);
}

const Call = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ endpoint: v.picklist(Object.keys(REQUESTS) as Endpoint[]), request: v.unknown() }),
);

function answer<E extends Endpoint>(endpoint: E, input: unknown): Outcome<Reply<E>> {
  try {
    const request = v.safeParse(REQUESTS[endpoint], input, { abortEarly: true });
    if (!request.success) throw unexpected(v.getDotPath(request.issues[0]) ?? 'its content');
    const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
    // From here on a picture goes by its id.
    keepPictures(spreadsheet, picturesIn(request.output));
    return { value: HANDLERS[endpoint](spreadsheet, withoutPictureData(request.output as Request<E>)) };
  } catch (error) {
    return { failure: explain(error, [SHEETS].concat(SCOPES[endpoint] ?? [])) };
  }
}

function unexpected(what: string): Refusal {
  return new Refusal(`The sidebar sent a request with a mistake (${what}). Close it, open it and try again.`);
}
