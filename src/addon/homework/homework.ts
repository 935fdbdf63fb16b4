// The sidebar's one request about homework. Whatever it asks for, the markbook and its tabs are brought up to date.

import { applyEdit } from '../../app/homework/edits';
import { describe } from '../../app/homework/links';
import { type Markbook, NOBODY } from '../../app/homework/markbook';
import { answersOf } from '../../app/homework/pauses';
import { findWhoWasSet, placeWork } from '../../app/homework/placing';
import { byClassAndName, pupilsHere } from '../../app/homework/pupils';
import { questionsIn } from '../../app/homework/questions';
import type { Homework, HomeworkAction, ListedAssignment } from '../../app/homework/requests';
import { faultyMarks, linesOf } from '../../app/homework/results-lines';
import { standingsIn } from '../../app/homework/scores';
import { undoEdit, withUndo } from '../../app/homework/undo-edit';
import type { Request } from '../../app/protocol';
import { plural } from '../../base/plural';
import { ignoringFailure } from '../ignoring-failure';
import { withLock } from '../lock';
import { recordOldResults } from '../migration-of-results';
import { addressOf, saveAddress } from './address';
import { Collector } from './collect';
import { CODE_VERSION } from './link-page';
import { MarkbookTabs } from './markbook-tabs';
import { Recorder } from './recorder';
import { Records } from './records';
import { pausePractice, setClosing, share } from './share';
import { CHECK_ID, isClosed, isLate, isPaused, isSharedScript, Store, withStore } from './store';

/** How many assignments the sidebar is given the results of. The others have them on their tabs. */
const MOST_WITH_LINES = 4;

export function homework(spreadsheet: Spreadsheet, { action, timeZone }: Request<'homework'>): Homework {
  const hasStore = !isSharedScript();
  if (action.do === 'save address') saveAddress(action.address);
  const ownAddress = (): string => (hasStore ? addressOf() : '');
  if (action.do === 'share' && ownAddress()) share(spreadsheet, action);

  return withLock(() => {
    const records = new Records(spreadsheet);
    const { markbook } = records;
    if (action.do === 'set closing' && hasStore) setClosing(spreadsheet, records, action.id, action.closes);
    const recorder = new Recorder(spreadsheet, records, timeZone);
    let store = hasStore ? new Store() : undefined;
    const remarks: string[] = [];
    if (store) {
      recorder.follow(store);
      remarks.push(...pausePractice(store, markbook));
    }
    if (records.isNew) recordOldResults(spreadsheet, recorder);

    const tabs = new MarkbookTabs(spreadsheet, records, action.do === 'collect');
    const collector = new Collector(spreadsheet, recorder);
    let taken: string[] = [];
    if (action.do === 'collect') {
      if (store) taken = collector.takeWaiting(store);
      collector.takePasted(action.pasted);
      collector.takeForms();
      remarks.push(...collector.remarks());
    }
    remarks.push(...change(markbook, action));
    const show = action.do === 'show' ? action.tab : collector.added.pop()?.id;
    tabs.saveAndDraw(show);
    if (action.do === 'put away') tabs.putAway(action.setIds, action.isAway);

    // A hand-in leaves the store only now that the markbook has it.
    if (taken.length > 0 || store?.finished().length) {
      const recorded = [CHECK_ID, ...markbook.assignments.map(({ id }) => id)];
      store = ignoringFailure(() => withStore((locked) => locked.tidied(new Set(taken), recorded))) ?? store;
    }
    const address = ownAddress();
    const faults = markbook.assignments.flatMap((assignment) =>
      faultyMarks(markbook, assignment).map((fault) => `${assignment.title} (${describe(assignment)}): ${fault}`),
    );
    return {
      state: !hasStore ? 'shared script' : address ? 'ready' : 'not set up',
      version: CODE_VERSION,
      now: Date.now(),
      pictureRoom: store?.pictureRoom() ?? null,
      assignments: listOf(markbook, store, address),
      pupils: pupilsHere(markbook)
        .sort(byClassAndName)
        .map(({ id, name, classes }) => ({ id, name, classes })),
      questions: questionsIn(markbook),
      selection: show ? null : tabs.selection(),
      notices: markbook.notices,
      warnings: [...tabs.warnings, ...faults],
      remarks,
    };
  });
}

/** Makes any change that the teacher asks for, and gives work to its pupils. Says how many pupils that added. */
function change(markbook: Markbook, action: HomeworkAction): string[] {
  let added = 0;
  const settle = (): void => {
    added += placeWork(markbook).length;
    for (const each of markbook.assignments.filter(({ className }) => !className)) findWhoWasSet(markbook, each);
  };
  if (action.do === 'dismiss') markbook.notices = markbook.notices.filter((text) => !action.notices.includes(text));
  if (action.do === 'undo') undoEdit(markbook, action.id);
  if (action.do === 'edit')
    withUndo(markbook, action.id, () => {
      applyEdit(markbook, action.edit);
      settle();
    });
  else settle();
  return added > 0 ? [`Added ${plural(added, 'pupil')} to the Pupils tab.`] : [];
}

function listOf(markbook: Markbook, store: Store | undefined, address: string): ListedAssignment[] {
  const inOrder = markbook.assignments
    .map((assignment) => ({ assignment, news: Math.max(assignment.made, ...assignment.works.map(({ time }) => time)) }))
    .reverse()
    .sort((a, b) => b.news - a.news)
    .map(({ assignment }) => assignment);
  const withLines = inOrder.filter(({ works }) => works.length > 0).slice(0, MOST_WITH_LINES);
  return inOrder.map((assignment) => {
    const { id, title, setId, edition, aids, className, made, closes, links, works } = assignment;
    const kept = store?.shares.find((each) => each.id === id);
    const standings = standingsIn(markbook, assignment);
    const state = links.length === 0 ? 'file' : !kept || isClosed(kept) ? 'closed' : isLate(kept) ? 'late' : 'open';
    return {
      ...{ id, title, setId, edition, aids, className, made, closes, state },
      isPaused: isPaused(kept),
      answers: state === 'open' ? answersOf(assignment) : null,
      links: address ? links.map(({ level, id: link }) => ({ level, url: `${address}?p=${link}` })) : [],
      waiting: store?.codesOf(assignment).length ?? 0,
      handedIn: standings.filter(({ counted }) => counted).length,
      leftOut: works.filter(({ pupil }) => pupil === NOBODY).length,
      lines: withLines.includes(assignment) ? linesOf(markbook, assignment, standings) : null,
    };
  });
}
