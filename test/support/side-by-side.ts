// A test with slow calls mostly waits, and others can run meanwhile. Vitest's own `onTestFinished` then cannot tell which
// test is calling it, so the helpers for browsers use this one.

import { AsyncLocalStorage } from 'node:async_hooks';
import * as vitest from 'vitest';

const running = new AsyncLocalStorage();

export const onTestFinished = (hook) => (running.getStore() ?? vitest).onTestFinished(hook);

/** Runs beside the next such tests in its file. `body` is given the test's own `expect`, which `expect.poll` needs. */
export const testSideBySide = (name, body) =>
  vitest.test.concurrent(name, (context) => running.run(context, body, context.expect));
