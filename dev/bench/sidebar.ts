// The sidebar with no browser, on the built add-on in the stand-in.

import { randomUUID } from 'node:crypto';
import { Desk } from '../../src/app/desk';
import { dictionariesOf } from '../../src/app/emoji/offers';
import type { Endpoint } from '../../src/app/protocol';
import { finishWithin } from '../../src/base/making';
import { seededRandom } from '../../src/base/random';
import { builtInBank } from '../bank/text';
import { emojiWords } from '../build/emoji-words';
import type { StandIn } from '../sheets/stand-in';

/** `afterTrip` is called after each request, while the stand-in still has that run's calls. */
export function deskOn(standIn: StandIn, afterTrip: (endpoint: Endpoint) => void = () => {}): Desk {
  standIn.run('showSidebar');
  return new Desk({
    hasTabs: true,
    call: async (endpoint, request) => {
      const secret = standIn.world.userProperties['sidebar-secret'];
      const reply = standIn.runFromPage('serve', [JSON.stringify({ endpoint, request }), secret]);
      afterTrip(endpoint);
      const { value, failure } = JSON.parse(reply as string);
      if (failure) throw new Error(failure.message);
      return value;
    },
    search: async (making) => finishWithin(making, Infinity, () => 0),
    bank: async () => builtInBank(),
    emoji: async () => dictionariesOf(emojiWords()),
    random: seededRandom('calls'),
    now: () => new Date(0),
    newId: randomUUID,
    watch: () => () => true,
    changed: () => {},
  });
}
