import 'tsx';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';

// These need tsx, which is not in place until the imports above have run.
const { buildAddon } = await import('./dev/build/addon.ts');
const { installPage } = await import('./dev/build/install-page.ts');
const { buildCommand } = await import('./dev/build/command.ts');
const { buildPage } = await import('./dev/build/page.ts');
const { linkProgram, solverProgram } = await import('./dev/solver-program.mjs');

const { sources, ...solver } = await solverProgram();
const link = await linkProgram();
const define = { SOLVER_PROGRAM: JSON.stringify(solver) };
const { files, licences, kits } = await buildAddon(define, link, [...sources, ...link.sources]);
const page = await buildPage(define, kits, sources);

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/addon', { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(`dist/addon/${name}`, text);
writeFileSync('dist/install.html', await installPage(files, licences));
writeFileSync('dist/interlock.html', page);
await buildCommand(define, sources);
