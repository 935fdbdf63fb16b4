import { newPage, textsIn } from '../support/browser';
import { ADDRESS } from '../support/homework';
import { served } from '../support/served';

/** Serves the stand-in, and gives the way to a link's address. */
export async function addressesOf(standIn) {
  const url = await served(standIn);
  return (link) => `${ADDRESS.replace('https://script.google.com/', url)}?p=${link}`;
}

/** The frame that the page has at the time. A `frameLocator` would search the page for it at every step, which is slow. */
function appIn(page) {
  const methods = ['locator', 'getByRole', 'getByText', 'getByLabel', 'evaluate'];
  return Object.fromEntries(methods.map((name) => [name, (...args) => page.frame('app')[name](...args)]));
}

/** In a browser of its own. `requests` are what the page has asked of the server. */
export async function openLink(address, { before = (_) => {}, ...options } = {}) {
  const page = await newPage(options);
  const requests = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/visit') && requests.push(JSON.parse(request.postDataJSON().input[0])),
  );
  await before(page);
  await page.goto(address);
  return { page, frame: appIn(page), requests };
}

export const typedIn = async (frame) => (await textsIn(frame, '.grid .letter')).join('');
