import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { hasChangedSinceShared, openLinksOf, qrCodesFor } from '../../src/app/homework/links';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';

/** A link never changes under pupils who are working at it, so the teacher must be told when it falls behind. */
export function LinkNote({ set, homework, lookAtHomework }: PuzzleTools): JSX.Element | null {
  const mayBeBehind = useMemo(() => hasChangedSinceShared(set), [set.puzzles, set.delivery]);
  useEffect(() => {
    if ((mayBeBehind || set.delivery.withQr) && !homework) lookAtHomework();
  }, [mayBeBehind, set.delivery.withQr]);
  const note = useMemo(() => {
    if (!homework) return '';
    const qr = set.delivery.withQr ? qrCodesFor(homework, set) : null;
    if (qr && Object.keys(qr.links).length === 0) return qr.remark;
    const open = openLinksOf(homework, set);
    const isBehind = open.length > 0 && !open.some(({ isCurrent }) => isCurrent);
    return isBehind ? 'The class link does not have your changes. Share it again to get a new link.' : '';
  }, [homework, set.puzzles, set.delivery]);
  return note ? <Notice>{note}</Notice> : null;
}
