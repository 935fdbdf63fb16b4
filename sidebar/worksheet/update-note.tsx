import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Desk } from '../../src/app/desk';
import { readForNext } from '../../src/app/found-list';
import { listFor } from '../../src/app/generate';
import { settleNewList } from '../../src/app/reading-actions';
import { otherUnitsOf } from '../../src/app/standing';
import { update } from '../../src/app/update-actions';
import { KINDS, type KindName } from '../../src/kinds/kinds';
import { Button } from '../controls';
import { Notice } from '../notice';
import type { Tools } from '../tools';
import { NewListQuestion } from '../words/new-list-question';

/** How the open puzzle is behind its list, or "". */
export function useBehind(desk: Desk, namesAnswers: boolean): string {
  return useMemo(() => desk.behindBy(namesAnswers), [desk.view?.set?.puzzles, desk.ownList, namesAnswers]);
}

export function UpdateNote(props: Tools & { behind: string; namesAnswers: boolean }): JSX.Element {
  const { desk, work, busy, behind, namesAnswers } = props;
  return (
    <>
      <Notice isUrgent>Your list has changed: {behind}.</Notice>
      <Button kind="primary" busy={busy} press={() => work.start('Updating…', () => update(desk, namesAnswers))}>
        Update from the list
      </Button>
    </>
  );
}

/** For a puzzle that does not match the list on show, and that no update would bring into step. */
export function OtherListNote(props: Tools & { chosenKind: KindName | null }): JSX.Element | null {
  const { desk, work, busy, view, chosenKind, goTo } = props;
  const { list, set, setList } = view;
  const ownKind = set?.puzzles[0].kind as KindName;
  // Only a fill-in is ever made for want of clues, and the list may have been given some since.
  const nextKind = useMemo(
    () =>
      chosenKind ??
      (setList && ownKind === 'fill-in' ? listFor(null, (alone) => readForNext(setList, alone)).kind : ownKind),
    [chosenKind, setList, ownKind],
  );
  const note = (text: string, label: string): JSX.Element => (
    <Notice>
      {text}{' '}
      <Button kind="link" press={() => goTo('Words')}>
        {label}
      </Button>
    </Notice>
  );
  if (desk.isListReplaced) {
    if (typeof list === 'string' || !list.earlierChoices || list.earlierChoices.listId !== view.set?.source?.listId)
      return note('This puzzle has the old words. You now have a new list.', 'Make a new puzzle…');
    return (
      <>
        <p>This puzzle has the old words.</p>
        <NewListQuestion busy={busy} answer={(isNew) => settleNewList(desk, list, isNew).catch(work.fail)} />
      </>
    );
  }
  if (!setList) return null;
  if (!desk.ownList) return note('Your list has a problem, so this puzzle may not match it.', 'See why');
  if (nextKind !== ownKind)
    return note(
      `This puzzle is a ${KINDS[ownKind].label}. The next one will be a ${KINDS[nextKind].label}.`,
      'Make a new puzzle…',
    );
  const units = otherUnitsOf(setList);
  if (!units) return null;
  const named = (names: string[] = []): string => (names.length > 0 ? `“${names.join(', ')}”` : 'the whole list');
  const own = named(setList.source.reading?.groups);
  return note(`This puzzle uses ${own}. Generate now uses ${named(units)}.`, 'Make a new puzzle…');
}
