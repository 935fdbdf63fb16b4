import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isBesideStaleClue } from '../../src/app/clues/stale-clues';
import { leftOutRemarks, noticeRemarks } from '../../src/kinds/from-list/account';
import { passedOverIn } from '../../src/kinds/from-list/make';
import type { GridOptions } from '../../src/kinds/from-list/options';
import { labelOf } from '../../src/wordlist/list-words';
import { isUrgent, type PassedOver, passedOverText, type RowNotice } from '../../src/wordlist/remarks';
import type { WordList } from '../../src/wordlist/word-list';
import { answerIn } from '../../src/worksheet/title';
import { type RowNote, RowNotes } from '../row-notes';
import type { ListTools } from '../tools';
import { fixesForNotice, fixesForPassed, fixesForProblem } from './row-fixes';

/** The units in use take the place of the title. */
const isPrinted = ({ role }: PassedOver, { reading }: WordList): boolean =>
  role === 'instructions' || (role === 'title' && reading.groups.length === 0);

/** A header that is all header words, or a rule drawn with dashes. */
const goesWithoutSaying = ({ role, text }: PassedOver): boolean =>
  role === 'header' ? text.split(' | ').every(labelOf) : !/[\p{L}\p{N}]/u.test(text);

const showing =
  ({ desk, work, found, list }: ListTools) =>
  (row: number): Promise<void> =>
    desk.selectCell(found.source, row, list.columns.answer).catch(work.fail);

export function PrintedLines(tools: ListTools): JSX.Element {
  const { list } = tools;
  // The step is drawn many times a second during a search, and a long list takes a while to look through.
  const [inTitle, inInstructions] = useMemo(() => {
    const answers = list.entries.map(({ answer }) => answer);
    return [list.title, list.instructions].map((text) => answerIn(text, answers, list.rules));
  }, [list]);
  const notes = passedOverIn(list)
    .filter((row) => isPrinted(row, list))
    .map((row): RowNote => {
      const given = row.role === 'title' ? inTitle : inInstructions;
      const why = given ? ` It is not printed if the puzzle has the answer “${given}”.` : '';
      return { sourceRow: row.sourceRow, text: passedOverText(row) + why, fixes: fixesForPassed(tools, row, true) };
    });
  return <RowNotes heading="Printed above the puzzle" notes={notes} show={showing(tools)} isCalm firstFew={Infinity} />;
}

/** All else that was left out, passed over or respelt, each with the press that would change it. */
export function ListNotes(tools: ListTools): JSX.Element {
  const { found, list } = tools;
  const show = showing(tools);
  const notesOf = (notices: RowNotice[]): RowNote[] =>
    noticeRemarks(notices).map(({ notice, ...remark }) => ({ ...remark, fixes: fixesForNotice(tools, notice) }));
  const problems = list.fault?.kind === 'no-clues' ? [] : list.leftOut.filter((row) => !isBesideStaleClue(found, row));
  const leftOut = leftOutRemarks(problems, found.choices.forms.grid as GridOptions).map((remark, at) => ({
    ...remark,
    fixes: fixesForProblem(tools, problems[at]),
  }));
  // What may be a lost answer comes before the headings and the header.
  const mayBeAnswer = ({ role }: PassedOver): number => Number(role === 'note' || role === 'run-on');
  const passed = passedOverIn(list)
    .filter((row) => !isPrinted(row, list) && !goesWithoutSaying(row))
    .sort((a, b) => mayBeAnswer(b) - mayBeAnswer(a))
    .map((row) => ({ sourceRow: row.sourceRow, text: passedOverText(row), fixes: fixesForPassed(tools, row, false) }));
  const respelt = list.notices.filter((notice) => notice.kind === 'respelled' && !isUrgent(notice));
  return (
    <>
      <RowNotes heading="Rows that cannot be used" notes={leftOut} show={show} />
      <RowNotes heading="Please check" notes={notesOf(list.notices.filter(isUrgent))} show={show} />
      <RowNotes heading="Not used" notes={passed} show={show} isCalm />
      <RowNotes heading="Spelling changed for the grid" notes={notesOf(respelt)} show={show} isCalm />
    </>
  );
}
