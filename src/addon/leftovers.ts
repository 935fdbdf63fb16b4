// Sheets tells a script nothing when a tab is deleted, so the properties that were about it stay behind.

import * as v from 'valibot';

const OF_A_TAB = /^(?:choices|found|list|pictures|pasted|edited):(\d+)/;
const OF_A_SET = /^(?:set|words):(.*)/;
const SetTabs = v.pipe(v.string(), v.parseJson(), v.object({ sheetIds: v.array(v.number()) }));

/** The keys of the properties whose tabs have all gone. It takes a call for each tab that remains. */
export function leftoversIn(properties: Record<string, string>): string[] {
  const sheets = SpreadsheetApp.getActiveSpreadsheet().getSheets();
  const remaining = new Set(sheets.map((sheet) => sheet.getSheetId()));
  const tabsOf = (key: string): number[] | null => {
    const tab = OF_A_TAB.exec(key);
    if (tab) return [Number(tab[1])];
    const set = OF_A_SET.exec(key);
    return set && v.parse(v.fallback(SetTabs, { sheetIds: [] }), properties[`set:${set[1]}`]).sheetIds;
  };
  return Object.keys(properties).filter((key) => tabsOf(key)?.every((id) => !remaining.has(id)));
}
