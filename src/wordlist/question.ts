import { excerpt } from '../base/excerpt';
import { MAX_ANSWER_LENGTH, MAX_CLUE_LENGTH } from '../base/limits';
import { withGap } from './gaps';
import type { Line } from './lines';
import { type ListRow, listRows } from './list-rows';
import { isEntry, type Reading } from './reading';
import { tableAsRead } from './roled-lines';
import type { Way } from './word-list';

/** Enough to give each way its first entries. */
const LINES_READ = 60;
const SAMPLES = 3;
const PLAIN_RULES = { language: 'en', keepAccents: false } as const;

/** The ways to put to the teacher, without any that would look the same as an earlier one. */
export function questionOf(lines: Line[], proposed: Reading[], chosen: Reading): Way[] {
  const ways = proposed.map((reading): Way => {
    const doubted = lines.filter(({ key }) => key in reading.rows && !(key in chosen.rows));
    return {
      reading,
      doubtfulRows: doubted.map(({ row }) => row),
      usesThem: doubted.some(({ key }) => isEntry(reading.rows[key])),
      samples: samplesOf(lines, reading),
    };
  });
  const looks = ways.map(({ samples, usesThem }) => JSON.stringify([samples, usesThem]));
  return ways.filter((_, at) => looks.indexOf(looks[at]) === at);
}

/** The first entries as a reading gives them, and for choice those that have clues. */
export function samplesOf(lines: Line[], reading: Reading): Way['samples'] {
  const rows = listRows(tableAsRead(lines.slice(0, LINES_READ), reading)).sort((a, b) => a.line.row - b.line.row);
  const clued = rows.filter(({ clue }) => clue);
  return (clued.length > 0 ? clued : rows).slice(0, SAMPLES).map(sampleOf);
}

function sampleOf({ answer, clue, needsGap }: ListRow): Way['samples'][number] {
  const start = excerpt(clue, MAX_CLUE_LENGTH);
  return { answer, clue: needsGap ? withGap(start, excerpt(answer, MAX_ANSWER_LENGTH), PLAIN_RULES) : start };
}
