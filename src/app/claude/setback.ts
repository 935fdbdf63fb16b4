import * as v from 'valibot';
import { excerpt } from '../../base/excerpt';

export interface HttpReply {
  status: number;
  /** With names in lower case. */
  headers: Record<string, string | undefined>;
  text: string;
}

/** A call that gave no words. */
export interface Setback {
  message: string;
  retry: boolean;
  waitMs?: number;
}

const ErrorBody = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    error: v.object({ message: v.string(), details: v.nullish(v.object({ error_code: v.optional(v.string()) })) }),
  }),
);

/** Retries follow the official SDK, except that a spend limit is not waited on. */
export function setbackOf(reply: HttpReply | null, now: number): Setback {
  if (!reply) {
    return {
      message: 'Claude did not answer in time, or your school blocks api.anthropic.com. Try again with fewer words.',
      retry: true,
    };
  }
  const { status, headers, text } = reply;
  const body = v.safeParse(ErrorBody, text);
  const { message = '', details = null } = body.success ? body.output.error : {};
  if (status === 402 || /spend_limit/.test(details?.error_code ?? '') || /credit balance/i.test(message)) {
    return {
      message: 'Your Anthropic account has no credit left, or has reached its spending limit. See its billing page.',
      retry: false,
    };
  }
  const told = headers['x-should-retry'];
  const retry = told === 'true' || (told !== 'false' && ([408, 409, 429].includes(status) || status >= 500));
  const after = headers['retry-after'] ?? '';
  const waits = [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after) - now];
  return { message: messageOf(status, message), retry, waitMs: waits.find((wait) => wait > 0) };
}

function messageOf(status: number, cause: string): string {
  if (status === 401) return 'Anthropic does not accept your API key. Remove it and enter it again.';
  if (status === 404) return 'Anthropic does not know this model, or your account may not use it. Choose another.';
  if (status === 429) return 'Your Anthropic account has sent too many requests. Wait a minute and try again.';
  if (status === 408 || status === 504) return 'Claude did not answer in time. Try again with fewer words.';
  if (status >= 500) return 'Claude is too busy or is not working now. Try again in a few minutes.';
  return `Anthropic refused the request (${status})${cause && `: “${excerpt(cause, 200)}”`}.`;
}
