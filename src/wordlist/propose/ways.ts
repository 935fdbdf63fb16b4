/** The ways in which something may be read, the likeliest first. Unless that one is sure, the teacher is asked. */
export interface Ways<T> {
  ways: T[];
  isSure: boolean;
}

export const sure = <T>(way: T): Ways<T> => ({ ways: [way], isSure: true });
export const unsure = <T>(...ways: T[]): Ways<T> => ({ ways, isSure: false });

/**
 * Chooses by the share of the rows that speak for `other`. The two sure answers lie so far apart that no one row can
 * take a list from the one to the other: it has to pass through a question.
 */
export function byShare<T>(share: number, usual: T, other: T): Ways<T> {
  if (share <= 0.35) return sure(usual);
  return share >= 0.8 ? sure(other) : unsure(other, usual);
}
