import { AUDIENCES } from './access';
import { addressOf } from './address';
import type { Deployed } from './deploy';

export const USAGE = `Not deployed. Give one spreadsheet's address, as the browser shows it while you edit:
npm run deploy -- "${addressOf('…', 'edit')}"
For class links, add --class-links, --class-links=school or --class-links=anyone.`;

const OLD_WEB_APPS = `This script has several web apps, and those from the script editor still run the old code. If your class uses one,
choose Deploy > Manage deployments there, and give it a new version.`;

export function successMessage({ spreadsheetId, access, hasOldWebApps }: Deployed): string {
  const paragraphs = [
    `Open or reload ${addressOf(spreadsheetId, 'edit')}\nand choose Extensions > Interlock > Open sidebar.`,
    `If it is an empty template, with no pupils' marks, colleagues who may view it get their own copy from\n${addressOf(spreadsheetId, 'copy')}`,
    access && `Class links can be opened by ${AUDIENCES[access]}.`,
    hasOldWebApps && OLD_WEB_APPS,
  ];
  return `\n${paragraphs.filter(Boolean).join('\n\n')}`;
}

const ADMINISTRATOR_REFUSED = `Your school's Google administrator does not allow links that people outside the school can open.
Run the same command with --class-links=school, as in:
npm run deploy -- --class-links=school
Pupils must then be signed in to their school accounts. If they have none, send them the puzzle as a file.`;

const USUAL_CAUSES = `- If the Apps Script API is named above, turn it on at https://script.google.com/home/usersettings.
- The account that "npx clasp show-authorized-user" names must be able to edit the spreadsheet.
  "npx clasp login" changes it.
- If the spreadsheet is new and untouched, give it a title first.
- If it has been deleted, delete the .clasp.local file named above.`;

export function failureMessage({ message }: Error): string {
  const isRefused = message.includes('access has been disabled by your domain administrator');
  return `\n${message}\n\nNot deployed.\n${isRefused ? ADMINISTRATOR_REFUSED : USUAL_CAUSES}`;
}
