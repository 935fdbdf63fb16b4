import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TEXTS } from '../../dev/listing/texts';
import { scratchFolder } from '../support/scratch';

test("the texts are within Google's limits", () => {
  expect(TEXTS['name.txt']).toMatch(/^.{1,50}$/);
  expect(TEXTS['name.txt']).not.toMatch(/google|sheets/i);
  expect(TEXTS['short-description.txt']).toMatch(/^.{1,200}$/);
  expect(TEXTS['detailed-description.txt'].length).toBeLessThan(16000);
});

test("the listing has its texts, pictures of Google's sizes, and a privacy page that stands alone", () => {
  const folder = scratchFolder();
  execFileSync(process.execPath, ['--import', 'tsx', 'dev/listing/main.ts', folder]);
  const read = (name) => readFileSync(join(folder, name));
  const sizeOf = (name) => [read(name).readUInt32BE(16), read(name).readUInt32BE(20)];

  for (const [name, text] of Object.entries(TEXTS)) expect(String(read(name))).toBe(text);
  for (const size of [32, 48, 96, 120, 128]) expect(sizeOf(`icon-${size}.png`)).toEqual([size, size]);
  expect(sizeOf('banner.png')).toEqual([220, 140]);
  const shots = readdirSync(folder).filter((name) => name.startsWith('screenshot'));
  expect(shots.map(sizeOf)).toEqual(Array(4).fill([1280, 800]));
  expect(new Set(shots.map((name) => read(name).toString('base64'))).size).toBe(4);

  const privacy = String(read('privacy.html'));
  for (const scope of JSON.parse(readFileSync('appsscript.json')).oauthScopes)
    expect(privacy).toContain(`<li><code>${scope.split('/').at(-1)}</code>`);
  expect(privacy).not.toMatch(/href="(?!https:|#)/);
});
