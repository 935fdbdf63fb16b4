import { askClaude, type Wire } from '../app/claude/claude';
import type { Commission } from '../app/clues/suggestions';
import { account } from './claude-account';
import { CLAUDE, grantUrlOf } from './scopes';

const post: Wire['post'] = (url, headers, payload, timeoutSeconds) => {
  try {
    const options = { method: 'post', contentType: 'application/json', headers, payload, timeoutSeconds } as const;
    // A redirect would take the key to another address.
    const response = UrlFetchApp.fetch(url, { ...options, muteHttpExceptions: true, followRedirects: false });
    const named = Object.entries(response.getHeaders()).map(([name, value]) => [name.toLowerCase(), String(value)]);
    return { status: response.getResponseCode(), headers: Object.fromEntries(named), text: response.getContentText() };
  } catch {
    // Google's own words go no further, as they can quote the request.
    if (grantUrlOf(CLAUDE)) throw new Error('A permission is missing.');
    return null;
  }
};

export function claude<T>({ prompt, check }: Commission<T>): T {
  return check(
    askClaude(prompt, account(), { post, sleep: (ms) => Utilities.sleep(ms), now: Date.now, random: Math.random }),
  );
}
