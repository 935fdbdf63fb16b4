import { Refusal } from '../base/refusal';
import { closedBoxOf } from './range-box';

/** Asking Sheets takes a call a row, which is slow past this. */
const MAX_ROWS_ASKED = 300;

/**
 * Which of these rows, in rising order, the sheet's filter hides. Google documents that unticked values are matched
 * as they are displayed. It does not say how conditions and colours match, so those are left to Sheets.
 */
export function hiddenByFilter(sheet: Sheet, filter: Filter, rows: number[]): number[] {
  const box = closedBoxOf(filter.getRange());
  // Its first row is its header.
  const filtered = rows.filter((row) => row > box.row + 1 && row <= box.row + box.rows);
  let showing = filtered;
  let mustAsk = false;

  for (let column = box.col + 1; column <= box.col + box.cols && showing.length > 0; column++) {
    const criteria = filter.getColumnFilterCriteria(column);
    if (!criteria) continue;
    if (criteria.getCriteriaType() || criteria.getVisibleBackgroundColor() || criteria.getVisibleForegroundColor()) {
      mustAsk = true;
    }
    const unticked = new Set(criteria.getHiddenValues());
    if (unticked.size === 0) continue;
    const texts = sheet.getRange(1, column, showing[showing.length - 1], 1).getDisplayValues();
    showing = showing.filter((row) => !unticked.has(texts[row - 1][0]));
  }

  if (mustAsk && showing.length > MAX_ROWS_ASKED) {
    throw new Refusal(
      `This sheet has a filter by condition or colour. Interlock can read only ${MAX_ROWS_ASKED} rows with such a filter. ` +
        'Filter by values instead, or select just the rows you want.',
    );
  }
  const shown = new Set(mustAsk ? showing.filter((row) => !sheet.isRowHiddenByFilter(row)) : showing);
  return filtered.filter((row) => !shown.has(row));
}
