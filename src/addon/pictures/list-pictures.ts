// Which picture each of a list's answers has. The tab of pictures is the truth, and a property holds a copy, so that
// coming back to the sidebar takes no call for them. A copy of the spreadsheet has no properties, and reads the tab.

import * as v from 'valibot';
import { afterChanges, PicturesByList } from '../../app/pictures/by-list';
import type { Request } from '../../app/protocol';
import { Refusal } from '../../base/refusal';
import { ignoringFailure } from '../ignoring-failure';
import { sheetOf } from '../lists';
import { withLock } from '../lock';
import { allProperties, property, setProperties } from '../properties';
import { pictureTabOf } from './keep-pictures';
import { copyName, PictureTab, useName } from './picture-tab';

const CELL_LENGTH = 50000;
const PROPERTY_BYTES = 9000;

function storedOn(tab: PictureTab | null, sheetId: number): PicturesByList {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), PicturesByList), tab?.row(useName(sheetId))?.uses);
  return stored.success ? stored.output : [];
}

/** A list with too many pictures for a property is read from the tab each time. */
function keepCopy(sheetId: number, stored: PicturesByList): void {
  const mostBytes = JSON.stringify(stored).replace(/[^ -~]/g, '...').length;
  if (mostBytes < PROPERTY_BYTES) ignoringFailure(() => setProperties({ [copyName(sheetId)]: stored }));
}

export function listPictures(spreadsheet: Spreadsheet, sheetId: number): PicturesByList {
  const copy = property(copyName(sheetId), PicturesByList);
  if (copy) return copy;
  const stored = storedOn(PictureTab.find(spreadsheet), sheetId);
  // Null stays: another run may be changing them, and this copy would then be behind.
  if (!(copyName(sheetId) in allProperties())) keepCopy(sheetId, stored);
  return stored;
}

/** Their data is on the tab already. */
export function savePictures(
  spreadsheet: Spreadsheet,
  { place: sheetId, list, pictures }: Request<'savePictures'>,
): void {
  withLock(() => {
    sheetOf(spreadsheet, sheetId);
    const tab = pictureTabOf(spreadsheet);
    const stored = afterChanges(storedOn(tab, sheetId), pictures, list);
    const uses = JSON.stringify(stored);
    if (uses.length >= CELL_LENGTH)
      throw new Refusal('This list has no room for more pictures. Put some of its words on another tab.');
    // The copy goes first, so that a kill cannot leave it behind the tab.
    setProperties({ [copyName(sheetId)]: null });
    tab.put([{ name: useName(sheetId), uses }]);
    keepCopy(sheetId, stored);
  });
}
