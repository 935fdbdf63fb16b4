import { DIALOG_TITLES, type Request } from '../app/protocol';
import { Refusal } from '../base/refusal';
import { sidebarSecret } from './guard';
import { findTag } from './set-tag';
import { showSet } from './sets';

const DIALOG_SIZES = {
  play: { width: 1000, height: 640 },
  // Larger, since a dialog may not be allowed the full screen.
  present: { width: 1280, height: 680 },
  list: { width: 1000, height: 640 },
  adjust: { width: 1000, height: 640 },
};

/** The documented way to read one of the project's files unprocessed. */
export function fileText(name: 'Sidebar' | 'Print' | 'Clues' | 'Address'): string {
  return HtmlService.createTemplateFromFile(name).getRawContent();
}

/** Every panel is the one page, told what to show. The values must be safe in HTML. */
function page(data: Record<string, string>): GoogleAppsScript.HTML.HtmlOutput {
  const attributes = Object.entries(data).map(([name, value]) => `data-${name}="${value}"`);
  return HtmlService.createHtmlOutput(fileText('Sidebar').replace('<main>', `<main ${attributes.join(' ')}>`));
}

export function openSidebar(view: 'sidebar' | 'check'): void {
  SpreadsheetApp.getUi().showSidebar(page({ view, secret: sidebarSecret() }).setTitle('Interlock'));
}

/** A dialog floats over the open tab, and a class could read the answers on a key, a report or a list behind it. */
function openPuzzleTab(spreadsheet: Spreadsheet, setId: string): void {
  const tag = findTag(spreadsheet, setId);
  if (tag && !spreadsheet.getSheetById(tag.sheetIds[0])) {
    throw new Refusal(
      'The puzzle’s tab was deleted, so the class could see answers behind this window. ' +
        'In Hand out, save it as “A web page for your board”.',
    );
  }
  showSet(spreadsheet, setId);
  SpreadsheetApp.flush();
}

export function openDialog(spreadsheet: Spreadsheet, { view, setId }: Request<'openDialog'>): void {
  if (view === 'present' && setId) openPuzzleTab(spreadsheet, setId);
  const { width, height } = DIALOG_SIZES[view];
  SpreadsheetApp.getUi().showModalDialog(
    page({ view, set: setId ?? '', secret: sidebarSecret() })
      .setWidth(width)
      .setHeight(height),
    DIALOG_TITLES[view],
  );
}
