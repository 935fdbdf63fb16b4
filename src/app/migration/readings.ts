// Format 3 had one role for a quiz's right option, and counted the options from 0 if any row had a 0, or if the column
// was headed as an index and no row had the last option's number.

import { type Line, valuesIn } from '../../wordlist/lines';
import { columnsWith, type Reading } from '../../wordlist/reading';

export function columnsOfFormat3(columns: Reading['columns'], lines: Line[]): Reading['columns'] {
  const last = `${columnsWith({ columns }, 'option').length}`;
  const fromZero = columnsWith({ columns }, 'right').filter((column) => {
    const values = valuesIn(lines, column);
    return values.includes('0') || (/index|idx/i.test(values[0]) && !values.includes(last));
  });
  return { ...columns, ...Object.fromEntries(fromZero.map((column) => [column, 'right-from-0'])) };
}
