import { asItWas } from '../../src/app/migration/report-words';

/** Remarks are data, and their sentences have been reworded since format 1's JSON. */
export const inFormat1Words = (json) =>
  JSON.parse(asItWas(JSON.stringify(json)).replaceAll('the main grid', 'the grid'));
