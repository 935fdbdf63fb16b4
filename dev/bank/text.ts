import { readdirSync, readFileSync } from 'node:fs';
import { bankOf } from '../../src/bank/bank';
import { lazy } from '../../src/base/lazy';

/** All of the bank's files, in order. */
export function bankText(): string {
  const names = readdirSync('bank').filter((name) => name.endsWith('.txt'));
  return names
    .sort()
    .map((name) => readFileSync(`bank/${name}`, 'utf8'))
    .join('\n');
}

export const builtInBank = lazy(() => bankOf(bankText()));
