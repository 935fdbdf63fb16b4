import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/scratch';

const workflow = readFileSync('.github/workflows/pages.yml', 'utf8');

/** Runs the workflow's own step on a copy of the build, and gives the folder that the workflow then uploads. */
function gatheredSite() {
  const [, command] = workflow.match(/name: Gather the site\s+run: (.+)/);
  const [, uploaded] = workflow.match(/upload-pages-artifact@\S+\s+with:\s+path: (.+)/);
  const root = scratchFolder();
  for (const path of ['dev/gather-site.mjs', 'dist/interlock.html', 'dist/install.html']) {
    cpSync(path, join(root, path));
  }
  execSync(command, { cwd: root });
  return join(root, uploaded);
}

/** Finds `href="…"` in markup and `href:"…"` in compiled JSX, but no address that has a scheme or is computed. */
function relativeLinksIn(text) {
  return [...text.matchAll(/\b(?:href|src)[=:]"([\w./#-]+)"/g)].map(([, link]) => link);
}

test('the published site has the page as its index, and the installer beside it', () => {
  const site = gatheredSite();
  expect(readdirSync(site).sort()).toEqual(['index.html', 'install.html']);
  expect(readFileSync(join(site, 'index.html')).equals(readFileSync('dist/interlock.html'))).toBe(true);
  expect(readFileSync(join(site, 'install.html')).equals(readFileSync('dist/install.html'))).toBe(true);
});

test('every relative link in the site leads to one of its files, and to any anchor that it names', () => {
  const site = gatheredSite();
  const textOf = (name) => readFileSync(join(site, name), 'utf8');
  const links = readdirSync(site).flatMap((from) => relativeLinksIn(textOf(from)).map((link) => ({ from, link })));
  expect(links).toContainEqual({ from: 'index.html', link: 'install.html' });

  const isBroken = ({ from, link }) => {
    const [file, anchor] = link.split('#');
    const target = file || from;
    // A project's site is served from a folder of its host, so a link from the root would leave it.
    if (target.startsWith('/') || !existsSync(join(site, target))) return true;
    return Boolean(anchor) && !textOf(target).includes(`id="${anchor}"`);
  };
  expect(links.filter(isBroken)).toEqual([]);
});
