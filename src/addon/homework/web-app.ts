// The web app that pupils reach through a class link. Anyone with the link can call it, so it uses only the store,
// never the spreadsheet, and gives no details of why a call failed.

import * as v from 'valibot';
import { numberOf } from '../../app/homework/assignments';
import { type PupilReply, PupilRequest } from '../../app/homework/visitor';
import { readAnyCode } from '../../app/migration/codes';
import { MAX_HAND_IN_LENGTH } from '../../base/limits';
import { once } from '../../base/once';
import { Refusal } from '../../base/refusal';
import { worksheetAt } from '../../kinds/kinds';
import { isTest } from '../../outputs/web/aids';
import { handoutOf } from '../../outputs/web/handout';
import { codeOf, type HandIn, idOf } from '../../play/hand-in';
import { LEVEL_MARKS, type Level } from '../../worksheet/levels';
import { BUSY, isClosed, isLate, isPaused, type Share, Store, withStore } from './store';

const Call = v.pipe(v.string(), v.maxLength(2 * MAX_HAND_IN_LENGTH), v.parseJson(), PupilRequest);

export function servePupil(call: string): string {
  const request = v.safeParse(Call, call, { abortPipeEarly: true });
  try {
    return JSON.stringify(request.success ? replyTo(request.output) : 'refused');
  } catch (error) {
    console.error(error);
    return JSON.stringify(error instanceof Refusal && error.message === BUSY ? 'busy' : 'failed');
  }
}

function openAt({ shares }: Store, link: string): { share: Share; level: Level } | undefined {
  return shares
    .filter((share) => !isClosed(share))
    .flatMap((share) => share.links.flatMap(({ id, level }) => (id === link ? [{ share, level }] : [])))[0];
}

function replyTo(request: PupilRequest): PupilReply {
  const store = new Store();
  const found = openAt(store, request.link);
  if (!found) return 'closed';
  const { share, level } = found;
  const assignment = numberOf(share.id);
  if (request.wants === 'puzzle') {
    if (isPaused(share)) return 'paused';
    const handout = handoutOf(worksheetAt(store.versionFor(share, request.pupil), level), share.aids);
    return { handout, assignment, versions: share.grids.length, isLate: isLate(share) };
  }
  if (isLate(share)) return 'closed';

  const sent = readAnyCode(request.code);
  const fits = share.grids.some(([grid, squares]) => grid === sent?.grid && squares === sent.letters.length);
  if (!sent || !fits) return 'refused';
  const levelMark = share.links.length > 1 ? LEVEL_MARKS[level] : '';
  const handIn = { ...sent, assignment, levelMark, isTest: isTest(share.aids), time: Date.now() / 1000 };
  const code = codeOf(handIn);
  // The same codes are met again under the lock, where other pupils would wait while they were read.
  const known = new Map<string, HandIn>();
  const isRepeat = (kept: Store): boolean => {
    const waiting = kept.codesAt(request.link).map((each) => once(known, each, () => readAnyCode(each) as HandIn));
    const last = waiting.reverse().find(({ browser, name }) => browser === sent.browser && name === sent.name);
    return last !== undefined && idOf(last) === idOf(handIn);
  };
  // Repeats and a full store are dealt with before taking the lock, so that a flood of calls does not keep other
  // pupils waiting.
  if (isRepeat(store)) return 'arrived';
  if (!store.hasRoomAt(request.link, code)) return 'refused';
  return withStore((locked) => {
    if (!openAt(locked, request.link)) return 'closed';
    return isRepeat(locked) || locked.addCode(request.link, code) ? 'arrived' : 'refused';
  });
}
