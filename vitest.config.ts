import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { normalizePath } from 'vite';
import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

// A browser and its test wake each other thousands of times a second. Under Linux's batch policy, which all that the
// tests start inherits, a thread that wakes waits its turn. That spares a third of the switches. Without chrt, nothing changes.
spawnSync('chrt', ['--batch', '--pid', '0', `${process.pid}`]);

const FOLDERS = ['src', 'dev/sheets', 'test'].map((folder) => normalizePath(resolve(folder)));
/** These files of the stand-in import each other. */
const CYCLE = /google.(filter|range|sheet)\.ts$/;

/**
 * Vitest turns each use of an imported name into a call to a getter, which makes inner loops several
 * times slower than in the build. This reads each name once. It is sound only for imports that form
 * no cycle, which the linter checks in src.
 */
const importsReadOnce: Plugin = {
  name: 'imports-read-once',
  transform(code, path) {
    if (!FOLDERS.some((folder) => path.startsWith(folder))) return null;
    let count = 0;
    const rewritten = code.replace(/^import (\{[^}]*\}) from (".*");$/gm, (line, names, from) => {
      if (CYCLE.test(resolve(path, '..', `${JSON.parse(from)}.ts`))) return line;
      const module = `module${count++}`;
      return `import * as ${module} from ${from}; const ${names.replaceAll(' as ', ': ')} = ${module};`;
    });
    return { code: rewritten, map: null };
  },
};

/** The folders whose tests start browsers or programs, or run the add-on hundreds of times. */
const SLOW = /\/test\/(browsers|cli|dev|homework|link|office|page|sidebar|solver)\//;

/** With no earlier run to go by, the shortest files go last. Some of those are slow, and would end on one core. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  plugins: [importsReadOnce],
  test: {
    include: ['test/**/*.test.ts'],
    // A test in a browser often waits for a frame or a slow call, and one more worker uses the core meanwhile.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    // Of tests that run side by side, one mostly waits while the others take turns.
    maxConcurrency: 2,
    // Modules load once a worker and not once a file, so a test must leave no state in one.
    isolate: false,
    execArgv: [
      // Searches and runs of the add-on make much garbage, which a larger heap collects less often.
      '--min-semi-space-size=64',
      '--max-semi-space-size=64',
      '--initial-old-space-size=500',
      // No core is free to help with that.
      '--single-threaded-gc',
      // Code that one file of tests used will be wanted by a later one.
      '--no-flush-bytecode',
      // Nor is one free to optimize code, which by default takes a fifth of all the time. So only the hottest is.
      '--interrupt-budget=500000',
      '--no-concurrent-recompilation',
      // The libraries for pictures do too little here to repay optimizing their WebAssembly.
      '--no-wasm-dynamic-tiering',
      '--no-wasm-tier-up',
      // What one run of the add-on keeps is garbage after it, so it should not go straight to the old heap.
      '--no-allocation-site-pretenuring',
    ],
    // No program that a test starts goes online, and reading certificates would triple the time that Node takes to start.
    env: { NODE_EXTRA_CA_CERTS: '' },
    testTimeout: 90000,
    hookTimeout: 120000,
    expect: { poll: { timeout: 20000 } },
  },
});
