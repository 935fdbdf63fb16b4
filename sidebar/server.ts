import type { Answers, Endpoint, Failure, REQUESTS, Replies, Request } from '../src/app/protocol';
import type { Receipt } from '../src/app/receipt';
import { Refusal } from '../src/base/refusal';
import { host } from './host';

export class ServerFailure extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function failureOf(error: unknown): Receipt {
  const url = error instanceof ServerFailure ? error.failure.grantUrl : null;
  return { text: (error as Error).message, isFailure: true, ...(url && { link: { text: 'Review permissions', url } }) };
}

/** Does not wait its turn. For a slow request that changes no tab, and need not see a write that is under way. */
export async function callAside<E extends Endpoint>(endpoint: E, request: Request<E>): Promise<Replies[E]> {
  const answers: Partial<Answers<typeof REQUESTS>> = { ...host.store, ...host.tabs, ...host.homework, ...host.claude };
  const answer = answers[endpoint];
  if (answer) return (await answer(request)) as Replies[E];
  throw new Refusal('Only the add-on for Google Sheets can do this.');
}

/** Each of these stores only the parts that changed, so it does no harm to send one twice. */
const REPEATABLE: Endpoint[] = ['saveSettings', 'saveListChoices'];
/** These save what the teacher has chosen, which would be lost if the sidebar closed while they waited. */
const URGENT: Endpoint[] = ['writeSet', ...REPEATABLE];

/** Each endpoint's latest call that is still under way. It resolves however the call ends. */
const latest = new Map<Endpoint, Promise<unknown>>();

/**
 * Google runs calls in any order. These wait their turn, so that a read always sees the write before it. An urgent one
 * waits only for those of its own endpoint.
 */
export function call<E extends Endpoint>(endpoint: E, request: Request<E>): Promise<Replies[E]> {
  const ahead = URGENT.includes(endpoint) ? [latest.get(endpoint)] : [...latest.values()];
  // Sheets may close the sidebar before this one's turn comes, so a copy goes now. The one in turn has the last word.
  if (host.tabs && latest.has(endpoint) && REPEATABLE.includes(endpoint)) ahead.push(callAside(endpoint, request));
  const reply = Promise.allSettled(ahead).then(() => callAside(endpoint, request));
  const ended = Promise.allSettled([reply]).then(() => {
    if (latest.get(endpoint) === ended) latest.delete(endpoint);
  });
  latest.set(endpoint, ended);
  return reply;
}
