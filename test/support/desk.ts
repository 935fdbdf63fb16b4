import { randomUUID } from 'node:crypto';
import { builtInBank } from '../../dev/bank/text';
import { emojiWords } from '../../dev/build/emoji-words';
import { generate } from '../../src/app/actions';
import { Desk } from '../../src/app/desk';
import { dictionariesOf } from '../../src/app/emoji/offers';
import { lazy } from '../../src/base/lazy';
import { seededRandom } from '../../src/base/random';
import { copyOf, spreadsheetWith } from './addon';
import { callFor } from './addon-pictures';
import { ANIMALS, finish } from './lists';

/** The sidebar with no browser. `trips` names each request that it has made, and `sent` has them as they went. */
export function deskFor(standIn, seed = 'desk') {
  const [trips, call] = [[], callFor(standIn)];
  const desk = new Desk({
    hasTabs: true,
    call: (endpoint, request) => trips.push(endpoint) && call(endpoint, request),
    search: async (making) => finish(making),
    bank: async () => builtInBank(),
    emoji: async () => dictionariesOf(emojiWords()),
    random: seededRandom(seed),
    now: () => new Date(trips.length * 1000),
    newId: randomUUID,
    watch: () => () => true,
    changed: () => {},
  });
  return Object.assign(desk, { trips, sent: call.trips });
}

const generatedAnimals = lazy(async () => {
  const standIn = spreadsheetWith(ANIMALS);
  await generate(deskFor(standIn), null);
  return standIn;
});

/** A spreadsheet in which Generate has been pressed on the list of animals, and whose puzzle's tab is open. */
export const afterGenerate = async () => copyOf(await generatedAnimals());
