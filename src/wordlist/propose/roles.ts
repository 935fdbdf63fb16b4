import type { ColumnRole, Reading } from '../reading';
import type { Column } from './columns';

export type Roles = Reading['columns'];

export function paired(answer: Column, clue: Column, clueRole: ColumnRole = 'clue'): Roles {
  return { [answer.number]: 'answer', [clue.number]: clueRole };
}

export function all(columns: Column[], role: ColumnRole): Roles {
  return Object.fromEntries(columns.map(({ number }) => [number, role]));
}
