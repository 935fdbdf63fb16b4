import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { accessibilityFaults, newPage } from '../support/browser';

test.each([1, 2, 3])('a page starts with the real time and nothing stored by an earlier test: %i', async (turn) => {
  const page = await newPage();
  await page.goto(pathToFileURL('package.json').href);
  const stored = await page.evaluate(async () => {
    const counts = [localStorage.length, sessionStorage.length, (await indexedDB.databases()).length];
    for (const storage of [localStorage, sessionStorage]) storage.setItem('early', 'kept');
    document.onvisibilitychange = () => localStorage.setItem('late', 'kept');
    await new Promise((resolve) => (indexedDB.open('work').onsuccess = resolve));
    return counts;
  });
  expect(stored).toEqual([0, 0, 0]);
  expect(await page.evaluate(() => new Date().getFullYear())).toBeGreaterThan(2000);
  if (turn === 2) await page.clock.install({ time: 0 });
});

test('faint text is found, though pages are not painted', async () => {
  const page = await newPage();
  await page.goto('data:text/html,<html lang="en"><title>Faint</title><main style="color: silver">Hard to read');
  expect(await accessibilityFaults(page)).toEqual([expect.stringMatching(/^color-contrast/)]);
});
