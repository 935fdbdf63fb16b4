import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { vi } from 'vitest';
import { interlockCommand } from '../../src/cli/command';
import { scratchFolder } from './scratch';

/** A short run does not repay optimizing any but the hottest code, nor threads that help with that. */
const FLAGS = ['--single-threaded', ...process.execArgv.filter((flag) => /^--(interrupt-budget|no-wasm)/.test(flag))];

export const interlock = (...args) =>
  spawnSync(process.execPath, [...FLAGS, 'dist/cli/interlock.js', ...args], { encoding: 'utf8', maxBuffer: 1 << 26 });

/**
 * The same without a process, whose start and cold search are most of a run's time. It is for what the command makes of
 * flags that it accepts. Only `interlock` shows how it exits, or writes a page.
 */
export async function interlockHere(...args) {
  const printed = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((text) => (printed.stdout += `${text}\n`)),
    vi.spyOn(console, 'error').mockImplementation((text) => (printed.stderr += `${text}\n`)),
  ];
  try {
    await interlockCommand().parseAsync(args, { from: 'user' });
    return printed;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export function listFile(rows) {
  const path = join(scratchFolder(), 'list.csv');
  writeFileSync(path, Papa.unparse(rows));
  return path;
}
