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

let queue: Promise<unknown> = Promise.resolve();

/** Google runs calls in any order. These wait their turn, so that a read always sees the write before it. */
export function call<E extends Endpoint>(endpoint: E, request: Request<E>): Promise<Replies[E]> {
  const send = (): Promise<Replies[E]> => callAside(endpoint, request);
  const reply = queue.then(send, send);
  queue = reply;
  return reply;
}
