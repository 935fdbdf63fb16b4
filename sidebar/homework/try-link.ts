import type { PupilReply } from '../../src/app/homework/visitor';

const RENEW = 'In the script editor, choose Deploy > Manage deployments > Edit > New version.';

/**
 * Asks the web app for a link's puzzle, signed in to nothing, as a pupil would. Gives what is wrong, or "". It gives
 * null for a link that may be for the school alone, which cannot be asked so. `version` is that of the script's code.
 */
export async function faultOfLink(url: string, version: string): Promise<string | null> {
  const answer: { version: string; reply: PupilReply } | null = await fetch(`${url}&check=1`, { credentials: 'omit' })
    .then((response) => response.json())
    .catch(() => null);
  if (!answer && /\/a\/(?!~)/.test(url)) return null;
  if (!answer) return `The web app gave no puzzle. It may have older code, or not be open to Anyone. ${RENEW}`;
  if (answer.version !== version) return `The web app has another version of Interlock. ${RENEW}`;
  if (answer.reply === 'closed')
    return 'The web app’s URL belongs to another spreadsheet. Change it under Hand out > As homework > More.';
  return ['busy', 'failed', 'refused'].includes(answer.reply as string) ? 'The web app could not give the puzzle.' : '';
}
