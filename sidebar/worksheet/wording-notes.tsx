import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { OpenSet } from '../../src/app/protocol';
import { noticeMessage } from '../../src/kinds/from-list/account';
import { noticesOf } from '../../src/kinds/from-list/retyped-clues';
import { isFromList } from '../../src/kinds/kinds';
import { instructionsOf, leakText, titlingOf } from '../../src/worksheet/title';
import { Notice } from '../notice';

/** What is wrong with the title, the instructions or a retyped clue, for as long as it is. */
export function WordingNotes({ puzzles: [puzzle] }: OpenSet): JSX.Element | null {
  const text = useMemo(() => {
    const ofRetyped = isFromList(puzzle) ? noticesOf(puzzle).filter((notice) => !puzzle.notices.includes(notice)) : [];
    return [leakText(titlingOf(puzzle)), instructionsOf(puzzle).note, ...ofRetyped.map(noticeMessage)].join(' ').trim();
  }, [puzzle]);
  return text ? <Notice>{text}</Notice> : null;
}
