import { isRetyped } from '../../worksheet/grid';
import type { KindParts } from '../../worksheet/worksheet';
import type { Kind } from '../kind';
import { NUMBER_STYLE } from '../number-grid/base';
import { Crossnumber } from './crossnumber';
import { startCrossnumber } from './make';
import { CROSSNUMBER_FIELDS, CrossnumberOptions } from './options';
import { PROOF } from './proof';
import { sentenceOf } from './working';

export const crossnumber: Kind<Crossnumber> = {
  label: 'crossnumber',
  needs: 'nothing',
  form: { name: 'crossnumber', Options: CrossnumberOptions, fields: CROSSNUMBER_FIELDS },
  fixedStyle: NUMBER_STYLE,
  Shape: Crossnumber,
  start: ({ options, style, seed }) => startCrossnumber(options, style, seed),
  startAnother: ({ options, style }, seed) => startCrossnumber(options, style, seed),
  partsOf,
  toJson: ({ grade, working }) => ({
    crossnumber: { grade, proof: PROOF, working: working.map(sentenceOf), steps: working },
    grade: undefined,
    working: undefined,
  }),
  fromJson: ({ crossnumber: { grade, steps } }) => ({ grade, working: steps }),
};

function partsOf({ entries, grade, working }: Crossnumber): KindParts {
  const proved = entries.some(isRetyped)
    ? 'proved to have one answer before its clues were retyped'
    : 'proved to have one answer';
  return {
    account: {
      outcome: `All ${entries.length} answers placed. Graded ${grade}, and ${proved}`,
      remarks: [],
      facts: [
        ['Proved', PROOF],
        ['To make it again', 'Use this puzzle code with the same size, difficulty and kinds of clue.'],
      ],
    },
    rules: ['Write one digit in each square. No number starts with 0.'],
    keyNotes: [{ heading: 'One way to solve it', lines: working.map(sentenceOf) }],
    isSolid: true,
  };
}
