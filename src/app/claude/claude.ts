import type { MessageCreateParamsNonStreaming, Model, StopReason } from '@anthropic-ai/sdk/resources/messages';
import * as v from 'valibot';
import type { Random } from '../../base/random';
import { Refusal } from '../../base/refusal';
import type { Prompt } from '../clues/prompt';
import type { Written } from '../clues/requests';
import { type HttpReply, type Setback, setbackOf } from './setback';

export const DEFAULT_MODEL: Model = 'claude-sonnet-5-6';
const URL = 'https://api.anthropic.com/v1/messages';
const TRIES = 3;
/** A slow request may be billed although its reply never came, so it is not sent again. */
const QUICK_FAILURE_MS = 10000;
const LONGEST_WAIT_MS = 20000;
/** After two quick failures and their waits, this still fits in Apps Script's six minutes. */
const TIMEOUT_SECONDS = 280;

export interface Account {
  key: string;
  model: string;
}

export interface Wire {
  /** Null if no reply came. */
  post(url: string, headers: Record<string, string>, body: string, timeoutSeconds: number): HttpReply | null;
  sleep(ms: number): void;
  now(): number;
  random: Random;
}

const PAIRS_SCHEMA = {
  type: 'object',
  properties: {
    title: { type: 'string' },
    entries: {
      type: 'array',
      items: {
        type: 'object',
        properties: { answer: { type: 'string' }, clue: { type: 'string' } },
        required: ['answer', 'clue'],
        additionalProperties: false,
      },
    },
  },
  required: ['title', 'entries'],
  additionalProperties: false,
};
const Pairs = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ title: v.optional(v.string(), ''), entries: v.array(v.object({ answer: v.string(), clue: v.string() })) }),
);
const Message = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ stop_reason: v.string(), content: v.array(v.object({ type: v.string(), text: v.optional(v.string()) })) }),
);

const CUT_OFF = { message: "Claude's reply stopped before the end. Ask for fewer words.", retry: false };
/** It was paid for, so asking again is the teacher's choice. */
const MALFORMED = { message: "Claude's reply could not be read. Try again.", retry: false };
const STOPS: Partial<Record<StopReason, Setback>> = {
  refusal: { message: 'Claude said no to this request. Ask in other words.', retry: false },
  max_tokens: CUT_OFF,
  model_context_window_exceeded: CUT_OFF,
};

/** Asks until there is an answer or asking again cannot help, which is a Refusal. */
export function askClaude({ system, user }: Prompt, { key, model }: Account, wire: Wire): Written {
  const headers = { Accept: 'application/json', 'anthropic-version': '2026-10-21', Authorization: `Bearer ${key}` };
  const request: MessageCreateParamsNonStreaming = {
    model,
    // Thinking counts against this too.
    max_tokens: 16000,
    system,
    messages: [{ role: 'user', content: user }],
    output_config: { format: { type: 'json_schema', schema: PAIRS_SCHEMA } },
  };
  for (let attempt = 1; ; attempt++) {
    const sent = wire.now();
    const raw = wire.post(URL, headers, JSON.stringify(request), TIMEOUT_SECONDS);
    // Whatever comes back may be shown or stored, so it must not echo the key.
    const reply = raw && { ...raw, text: raw.text.split(key).join('[key]') };
    const outcome = reply?.status === 200 ? pairsIn(reply.text) : setbackOf(reply, wire.now());
    if ('entries' in outcome) return outcome;
    const wait = outcome.waitMs ?? 500 * 2 ** (attempt - 1) * (1 - wire.random() / 4);
    const wasSlow = wire.now() - sent > QUICK_FAILURE_MS;
    if (!outcome.retry || wasSlow || attempt === TRIES || wait > LONGEST_WAIT_MS)
      throw new Refusal(`${outcome.message} Nothing was written.`);
    wire.sleep(Math.round(wait));
  }
}

function pairsIn(body: string): Written | Setback {
  const message = v.safeParse(Message, body);
  if (!message.success) return MALFORMED;
  const { stop_reason: stop, content } = message.output;
  if (stop !== 'end_turn') return STOPS[stop as StopReason] ?? MALFORMED;
  const pairs = v.safeParse(Pairs, content.map((block) => (block.type === 'text' ? block.text : '')).join(''));
  return pairs.success ? pairs.output : MALFORMED;
}
