import { createRequire } from 'node:module';
import type * as Playwright from 'playwright-core';
import { onPath } from './on-path';

/** An import would first search all of its megabytes for exports, which takes longer than loading them. */
export const { chromium, selectors }: typeof Playwright = createRequire(import.meta.url)('playwright-core');

/** The headless shell comes first, as it opens a page in about half the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser'];

/** Starts the browser that CHROMIUM names, or else the machine's own Chromium or Chrome. */
export function launch(args: string[] = []): Promise<Playwright.Browser> {
  const executablePath = process.env.CHROMIUM ?? NAMES.map(onPath).find(Boolean);
  return chromium.launch(executablePath ? { executablePath, args } : { channel: 'chrome', args });
}
