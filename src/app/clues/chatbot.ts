// The teacher copies a request into any chatbot, and pastes its reply back.

import { Refusal } from '../../base/refusal';
import { namesTwoColumns } from '../../wordlist/list-words';
import { TABLE_RULE, withoutMarkdown } from '../../wordlist/markdown';
import { withoutMarker } from '../../wordlist/numbering';
import { splitPair, startsWithTerm } from '../../wordlist/pairs';
import type { Prompt } from './prompt';
import type { Written } from './requests';

export const MAX_REPLY_LENGTH = 100000;

/** A table that is copied from the screen has tabs for its bars. */
const BETWEEN_CELLS = /[|\t]/;
const TITLE = /^title *: */i;
const ROW_NUMBER = /^(?:\d+\.?|#)$/;

export function chatbotRequest({ system, user }: Prompt): string {
  return `${system}

${user}

Reply with plain lines and nothing else. The first is "Title: " and the title. Each other line is one entry, like this:
answer | clue`;
}

/** Chatbots add greetings, numbers, bold type and tables, whatever they are told. */
export function readChatbotReply(reply: string): Written {
  const lines = reply
    .split('\n')
    .filter((line) => !TABLE_RULE.test(line.trim()))
    .map((line) => withoutMarker(withoutMarkdown(line.trim(), false).replace(/^#+ /, '')));
  const title = lines.find((line) => TITLE.test(line))?.replace(TITLE, '') ?? '';
  const rest = lines.filter((line) => !TITLE.test(line));
  const barred = rest.filter((line) => BETWEEN_CELLS.test(line));
  // Beside lines in the form that was asked for, any other is a remark.
  const rows =
    barred.length > 0 ? barred.map(cellsOf) : rest.filter(startsWithTerm).map((line) => splitPair(line) ?? []);
  const entries = rows
    .filter((cells) => !namesTwoColumns(cells.slice(0, 2)))
    .flatMap(([answer, ...clues]) => clues.map((clue) => ({ answer, clue })));
  if (entries.length === 0)
    throw new Refusal(
      'No words and clues were found in this. Paste the chatbot’s reply, with lines such as “cat | It purrs”.',
    );
  return { title, entries };
}

function cellsOf(line: string): string[] {
  const cells = line.split(BETWEEN_CELLS).flatMap((cell) => cell.trim() || []);
  return cells.length > 2 && ROW_NUMBER.test(cells[0]) ? cells.slice(1) : cells;
}
