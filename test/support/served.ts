// Chromium compiles a script again if its page has another address. So a port serves one test after another.

import { listenerFor, serve } from '../../dev/sheets/server';
import { onTestFinished } from './side-by-side';

const spare = [];

/** Serves the stand-in until the test ends, and gives its address. */
export async function served(standIn) {
  const { url, server } = spare.pop() ?? (await serve(standIn, 0));
  server.unref().removeAllListeners('request').on('request', listenerFor(standIn));
  onTestFinished(() => {
    // So that no late request of this test reaches the next.
    server.closeAllConnections();
    spare.push({ url, server });
  });
  return url;
}
