import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bundle, csvAsRows } from '../dev/build/bundle';

/** A folder may import from itself and from the lines above it. */
const LAYERS = [
  ['src/base'],
  ['src/languages'],
  ['src/wordlist', 'src/layout'],
  ['src/worksheet', 'src/bank'],
  ['src/kinds', 'src/outputs'],
  ['src/play'],
  ['src/app', 'solver'],
  ['src/files'],
  ['src/addon', 'src/cli', 'sidebar', 'board', 'link'],
  ['page'],
  ['dev'],
];

const folderOf = (path) => LAYERS.flat().find((folder) => path.startsWith(`${folder}/`));
const depthOf = (folder) => LAYERS.findIndex((line) => line.includes(folder));

function wrongImports(path, text) {
  const targets = [...text.matchAll(/(?:from |import\(|import )'(\.[^']+)'/g)].map(([, target]) =>
    join(dirname(path), target),
  );
  const own = folderOf(path);
  const isAllowed = (folder) => folder === own || depthOf(folder) < depthOf(own);
  return targets.filter((target) => !own || !isAllowed(folderOf(target))).map((target) => `${path} imports ${target}`);
}

test('every import points up the layers', () => {
  const files = ['src', 'solver', 'board', 'link', 'sidebar', 'page'].flatMap((root) =>
    readdirSync(root, { recursive: true }).map((path) => join(root, path)),
  );
  const sources = files.filter((path) => /\.tsx?$/.test(path));
  expect(sources.length).toBeGreaterThan(200);
  expect(sources.flatMap((path) => wrongImports(path, readFileSync(path, 'utf8')))).toEqual([]);
});

test("the add-on's server reads no files, and so is spared their libraries", async () => {
  const { sources } = await bundle('src/addon/main.ts', { plugins: [csvAsRows], format: 'esm' });
  const has = (folder) => sources.some((path) => path.startsWith(folder));
  expect([has('src/app/'), has('src/files/')]).toEqual([true, false]);
});

test.each([
  ['src/outputs/a.ts', '../kinds/kinds'],
  ['src/worksheet/a.ts', '../app/desk'],
  ['solver/a.ts', '../sidebar/app'],
  ['solver/a.ts', '../board/board'],
  ['solver/a.ts', '../link/server'],
  ['src/unlisted/a.ts', '../base/random'],
])('%s may not import %s', (path, target) => {
  expect(wrongImports(path, `import type { A } from '${target}';`)).toHaveLength(1);
});
