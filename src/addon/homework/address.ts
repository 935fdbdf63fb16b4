import { webAppAddress } from '../../app/homework/links';
import { ignoringFailure } from '../ignoring-failure';
import { fileText } from '../pages';
import { allProperties, setTexts } from '../properties';

const KEY = 'web-app';

/**
 * The web app's address: the one that the teacher pasted, or else the one that the deploy command stored. Each is
 * stored with its script's id, so that a copy of the spreadsheet does not use the original's web app.
 */
export function addressOf(): string {
  const scriptId = ScriptApp.getScriptId();
  const own = (text = ''): string => (text.startsWith(`${scriptId} `) ? text.trim().split(' ')[1] : '');
  return own(allProperties()[KEY]) || own(ignoringFailure(() => fileText('Address')));
}

export function saveAddress(pasted: string): void {
  setTexts({ [KEY]: `${ScriptApp.getScriptId()} ${webAppAddress(pasted)}` });
}
