import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { linkProgram } from '../../dev/solver-program.mjs';
import { makeVersions } from '../../src/app/actions';
import { hashText } from '../../src/base/random';
import { readCode } from '../../src/play/hand-in';
import { accessibilityFaults, press } from '../support/browser';
import { click } from '../support/click';
import { ask, collect, fetchPuzzle, inDays, linksOf, resultsIn, sharedAnimals } from '../support/homework';
import { ANIMALS } from '../support/lists';
import {
  carryOn,
  changeTo,
  comeAs,
  correctTo,
  correctToOwn,
  giveName,
  oldProgress,
  pressHandIn,
  takeCode,
  withOldStorage,
} from '../support/pupil';
import { addressesOf, openLink, typedIn } from './page';

const SAFARI = 'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1';

async function shared(prepare = undefined, terms = {}) {
  const animals = await sharedAnimals(prepare, terms);
  const addressOf = await addressesOf(animals.standIn);
  return { ...animals, addressOf, address: addressOf(animals.link) };
}
const classSet = () => shared((desk) => makeVersions(desk, 3, false));
const textIn = (frame) => frame.getByRole('dialog').innerText();
const faultsIn = (page) => accessibilityFaults(page.frames()[1]);
const versionIn = async (frame) => Number((await frame.locator('header h1').innerText()).at(-1)) - 1;

async function answer({ page, frame }, ...rows) {
  for (const row of rows) {
    await click(frame.getByRole('button', { name: ANIMALS[row][1] }));
    await page.keyboard.type(ANIMALS[row][0]);
  }
}

/** Gives what was sent. */
async function handIn({ frame, requests }) {
  await pressHandIn(frame);
  await frame.getByText('Handed in!').waitFor();
  await press(frame, 'Close');
  return readCode(requests.at(-1).code);
}

/** Moves the page's clock past the pause between changes of address, and waits for the page around the frame. */
async function settledAddress(page) {
  await page.clock.runFor(1000);
  const hash = await page.frames()[1].evaluate('new Promise((resolve) => google.script.url.getLocation(resolve))');
  await expect.poll(() => new URL(page.url()).hash).toBe(`#${hash.hash}`);
  return page.url();
}

/** Hurries the clock through the retries, until the page shows this. */
const afterRetries = (page, frame, text) =>
  expect
    .poll(() => page.clock.runFor(3000).then(() => frame.locator('main').innerText()), { timeout: 20000 })
    .toContain(text);

test('the page is the solver alone, in at most 160 KB', async () => {
  const { standIn, link } = await sharedAnimals();
  const { html } = (await standIn.get({ p: link }, 'without a spreadsheet')).panel;
  const { script, sources } = await linkProgram();
  expect(Buffer.byteLength(html)).toBeLessThanOrEqual(160000);
  expect(html.replace(/[\s',]/g, '')).toContain(Buffer.from(script).toString('base64url'));
  expect(
    sources.filter((path) => /sidebar|rude|naughty-words|\/cuss\/|src\/(addon|kinds|wordlist)/.test(path)),
  ).toEqual([]);
});

test('the second pupil at a computer gets their own mark, and next week the same puzzle starts blank', async () => {
  const { standIn, desk, link, address, addressOf } = await shared();
  const puzzleTab = standIn.world.book.activeId;
  const pupil = await openLink(address);
  const { page, frame, requests } = pupil;
  await giveName(frame, 'Ana');
  await answer(pupil, 1, 2, 3);
  const [typed, first] = [await typedIn(frame), await handIn(pupil)];
  expect([first.assignment, requests.length]).toEqual([fetchPuzzle(standIn, link).assignment, 2]);
  await page.reload();
  await comeAs(frame, 'Ben');
  await answer(pupil, 4);
  await handIn(pupil);
  collect(standIn);
  expect(resultsIn(standIn).map(({ Name, Right }) => `${Name} ${Right}`)).toEqual(['Ana 3', 'Ben 1']);
  await changeTo(frame, 'ANA');
  expect(await typedIn(frame)).toBe(typed);

  ask(standIn, 'set closing', { id: ask(standIn, 'look').assignments[0].id, closes: null });
  standIn.world.trouble.daysAhead = 7;
  ACTIONS.activate(standIn.world, puzzleTab);
  await page.goto(addressOf((await linksOf(desk))[0]));
  await carryOn(frame);
  expect(await typedIn(frame)).toBe('');
  const next = await handIn(pupil);
  expect([next.browser, next.assignment === first.assignment]).toEqual([first.browser, false]);
  expect(collect(standIn).questions).toEqual([]);
});

test('the name deals the version on any device, and a corrected name keeps the one that it began', async () => {
  const { address } = await classSet();
  const [one, other] = [await openLink(address), await openLink(address)];
  expect(hashText('ben') % 3).not.toBe(hashText('bem') % 3);
  await giveName(one.frame, 'Ana');
  await giveName(other.frame, ' a NA');
  expect([await versionIn(one.frame), await versionIn(other.frame)]).toEqual(Array(2).fill(hashText('ana') % 3));
  await changeTo(one.frame, 'Bem');
  await answer(one, 1);
  await correctTo(one.frame, 'Ben');
  await one.page.reload();
  await carryOn(one.frame);
  expect([await versionIn(one.frame), await typedIn(one.frame)]).toEqual([
    hashText('bem') % 3,
    expect.stringMatching(/.{4}/),
  ]);
});

test.each([false, true])(
  'a corrected name keeps its number and its fuller work, with storage forgotten: %s',
  async (storageForgotten) => {
    const { standIn, address } = await classSet();
    standIn.world.trouble.storageForgotten = storageForgotten;
    const pupil = await openLink(address, { hasClock: true });
    const { page, frame } = pupil;
    await giveName(frame, 'Ben');
    await page.keyboard.type('x');
    await changeTo(frame, 'Bem');
    await answer(pupil, 1, 2);
    const { browser, grid, letters } = await handIn(pupil);
    await correctToOwn(frame, 'Ben');
    expect(await handIn(pupil)).toMatchObject({ name: 'Ben', browser, grid, letters });

    await settledAddress(page);
    await page.reload();
    await (storageForgotten ? giveName(frame, 'Ben') : carryOn(frame));
    expect(await handIn(pupil)).toMatchObject({ name: 'Ben', browser, grid, letters });
    await changeTo(frame, 'Bem');
    expect((await handIn(pupil)).browser).not.toBe(browser);
  },
);

test('work of format 2 keeps its pupil, number and version, and does not come again next week', async () => {
  const { standIn, desk, link, address, addressOf } = await classSet();
  const seat = hashText('ana') + 1;
  const { handout } = fetchPuzzle(standIn, link, seat);
  const before = withOldStorage({
    [`interlock-linked-${handout.id}`]: oldProgress(handout, 'XY'),
    'interlock-name': 'Ana',
    'interlock-pupil': '4242',
    'interlock-seat': `${seat}`,
  });
  const pupil = await openLink(address, { before });
  await comeAs(pupil.frame, 'Ben');
  expect(await typedIn(pupil.frame)).toBe('');
  await changeTo(pupil.frame, 'Ana');
  await pupil.page.reload();
  await carryOn(pupil.frame);
  expect(await typedIn(pupil.frame)).toBe('XY');
  expect(await handIn(pupil)).toMatchObject({ browser: 4242, grid: handout.grid });
  await pupil.page.goto(addressOf((await linksOf(desk, { className: '7B' }))[0]));
  await carryOn(pupil.frame);
  expect(await typedIn(pupil.frame)).toBe('');
});

test('a late pupil is told at the start and gets a code, and can still send once the date is moved', async () => {
  const { standIn, link, address } = await shared();
  standIn.world.trouble.daysAhead = 29;
  const { page, frame, requests } = await openLink(address);
  expect(await textIn(frame)).toContain('The closing date has passed. Hand in will give you a code');
  await giveName(frame, 'Ana');
  await pressHandIn(frame);
  expect([await textIn(frame), requests.length]).toEqual([expect.stringContaining('The closing date has passed.'), 1]);
  expect(await faultsIn(page)).toEqual([]);
  expect(await takeCode(frame)).toMatchObject({ name: 'Ana', assignment: fetchPuzzle(standIn, link).assignment });
  ask(standIn, 'set closing', { id: ask(standIn, 'look').assignments[0].id, closes: inDays(standIn, 2) });
  await pressHandIn(frame);
  await press(frame, 'Try again');
  await frame.getByText('Handed in!').waitFor();
});

const replyWith = (reply) => (route) => route.fulfill({ json: { value: JSON.stringify(reply) } });
const FAULTS = [
  ['closed', replyWith('closed'), 'This link is closed.'],
  ['failed', replyWith('failed'), 'Something went wrong on our side.'],
  ['busy', replyWith('busy'), 'The server is busy'],
  ['over 30 runs', (route) => route.fulfill({ json: { error: 'Too many scripts running' } }), 'The server is busy'],
];

const REFUSED = ['refused', replyWith('refused'), 'could not take your work'];

test('a hand-in that meets any fault gives the code, the reason and another try', async () => {
  const { page, frame } = await openLink((await shared()).address, { hasClock: true });
  await giveName(frame, 'Ana');
  for (const [fault, handler, reason] of [...FAULTS, REFUSED]) {
    await page.route('**/visit', handler);
    await pressHandIn(frame);
    await afterRetries(page, frame, reason);
    expect(readCode(await frame.locator('textarea').inputValue()).name, fault).toBe('Ana');
    await page.unroute('**/visit');
    await press(frame, 'Try again');
    await frame.getByText('Handed in!').waitFor();
    await press(frame, 'Close');
  }
});

test.each(FAULTS)('a puzzle whose fetch is %s gives the reason and another try', async (_, handler, reason) => {
  const before = (page) => page.route('**/visit', handler);
  const { page, frame } = await openLink((await shared()).address, { before, hasClock: true });
  await afterRetries(page, frame, reason);
  await page.unroute('**/visit');
  await press(frame, 'Try again');
  await giveName(frame, 'Ana');
});

test('only a browser that is offline is told so', async () => {
  const { page, frame } = await openLink((await shared()).address);
  await giveName(frame, 'Ana');
  await page.context().setOffline(true);
  await pressHandIn(frame);
  await frame.getByText('It could not be sent. This device is offline.').waitFor();
});

test('before it has a puzzle, the page speaks the browser’s language', async () => {
  const { addressOf } = await shared();
  const { page, frame } = await openLink(addressOf('a'.repeat(32)), { locale: 'he-IL' });
  expect(await frame.locator('[lang=he][dir=rtl] [role=dialog]').innerText()).toContain('הקישור הזה סגור');
  expect(await faultsIn(page)).toEqual([]);
  const bare = await openLink(addressOf(''), { locale: 'ja' });
  expect([await bare.frame.getByRole('status').innerText(), bare.requests]).toEqual([
    expect.stringContaining('class links work'),
    [],
  ]);
});

test.each(['storageForgotten', 'storageBlocked'])(
  'with %s, the address brings back each pupil’s work',
  async (trouble) => {
    const { standIn, address } = await shared();
    standIn.world.trouble[trouble] = true;
    const pupil = await openLink(address, { hasClock: true });
    const { page, frame } = pupil;
    await giveName(frame, 'Zoë');
    await answer(pupil, 1);
    await press(frame, 'Hint');
    const sent = await handIn(pupil);
    await changeTo(frame, 'Ben');
    await page.keyboard.type('λq');
    const bens = await typedIn(frame);
    await settledAddress(page);

    await page.reload();
    await giveName(frame, 'Zo');
    expect(await typedIn(frame)).toBe('');
    await settledAddress(page);
    await page.reload();
    await giveName(frame, 'ZOË');
    expect(await handIn(pupil)).toMatchObject({ browser: sent.browser, hints: 1, letters: sent.letters });
    await changeTo(frame, 'Ben');
    expect([await typedIn(frame), bens.at(-1)]).toEqual([bens, 'Q']);
  },
);

test('an address that is passed on shows no name or answers, and one that is cut short is a fresh start', async () => {
  const pupil = await openLink((await shared()).address, { hasClock: true });
  await giveName(pupil.frame, 'Annabel');
  await answer(pupil, 1, 2);
  const [typed, sent] = [await typedIn(pupil.frame), await handIn(pupil)];
  const address = await settledAddress(pupil.page);
  const hash = address.split('#')[1];
  expect(hash + Buffer.from(hash, 'base64url').toString('latin1')).not.toMatch(/annabel|letters|browser/i);

  const friend = await openLink(address);
  expect(await textIn(friend.frame)).not.toContain('Annabel');
  await giveName(friend.frame, 'Ben');
  expect([await typedIn(friend.frame), (await handIn(friend)).browser === sent.browser]).toEqual(['', false]);
  await changeTo(friend.frame, 'Annabel');
  expect(await typedIn(friend.frame)).toBe(typed);
  const cut = await openLink(address.slice(0, -21));
  await giveName(cut.frame, 'Annabel');
  expect(await typedIn(cut.frame)).toBe('');
});

test('a restored tab’s work is not lost to a blank start in another tab', async () => {
  const { address } = await shared();
  const pupil = await openLink(address, { hasClock: true });
  const { page, frame } = pupil;
  await giveName(frame, 'Ana');
  await answer(pupil, 1);
  const [typed, restored] = [await typedIn(frame), await settledAddress(page)];
  await click(frame.locator('.pupil'));
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await page.goto(address);
  await giveName(frame, 'Ana');
  await page.clock.runFor(60000);
  await page.goto('about:blank');
  await page.goto(restored);
  await carryOn(frame);
  expect(await typedIn(frame)).toBe(typed);
});

test('fast typing stays within Safari’s limit on changes of address, which the stand-in enforces', async () => {
  const { standIn, address } = await shared();
  standIn.world.trouble.storageForgotten = true;
  const { page, frame } = await openLink(address, { hasClock: true });
  await giveName(frame, 'Ana');
  for (let i = 0; i < 60; i++) for (const key of ['x', 'Backspace']) await page.keyboard.press(key);
  await page.keyboard.press('q');
  await settledAddress(page);
  await page.reload();
  await giveName(frame, 'Ana');
  expect(await typedIn(frame)).toBe('Q');
  const refusal = page.frames()[1].evaluate(`new Promise((resolve) => {
    onunhandledrejection = (event) => { event.preventDefault(); resolve(event.reason.message); };
    for (let i = 0; i < 101; i++) google.script.history.replace({}, null, 'x');
  })`);
  expect(await refusal).toContain('more than 100 times');
});

test.each([
  ['in Safari', { userAgent: SAFARI }, false, 1],
  ['with storage blocked', {}, true, 1],
  ['nowhere else', {}, false, 0],
])('the pupil is told to keep the tab open %s', async (_, options, storageBlocked, count) => {
  const { standIn, address } = await shared();
  standIn.world.trouble.storageBlocked = storageBlocked;
  const { frame } = await openLink(address, options);
  const notes = () => frame.getByText('Keep this tab open').count();
  await frame.getByRole('textbox').waitFor();
  const atStart = await notes();
  await giveName(frame, 'Ana');
  expect([atStart, await notes()]).toEqual([count, count]);
});
