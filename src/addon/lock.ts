import { Refusal } from '../base/refusal';
import { ignoringFailure } from './ignoring-failure';
import { forgetProperties } from './properties';

const WAIT_MS = 30000;

/** `busy` is what to say if the lock does not come free in time. */
export function holding<T>(lock: GoogleAppsScript.Lock.Lock, waitMs: number, busy: string, work: () => T): T {
  if (!lock.tryLock(waitMs)) throw new Refusal(busy);
  try {
    return work();
  } finally {
    ignoringFailure(() => lock.releaseLock());
  }
}

/** One writer at a time in a spreadsheet, whoever they are. */
export function withLock<T>(work: () => T): T {
  const busy = 'Someone else is using Interlock in this spreadsheet now. Try again in a moment.';
  return holding(LockService.getDocumentLock(), WAIT_MS, busy, () => {
    forgetProperties();
    return work();
  });
}
