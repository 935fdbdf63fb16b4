import type { Replies, Request } from '../app/protocol';
import { Refusal } from '../base/refusal';
import { EXCEL, WORD } from '../outputs/office-files';

const FOLDER = 'application/vnd.google-apps.folder';
/** Drive converts an upload that is given one of its own types. */
const GOOGLE_TYPES: Record<string, string | undefined> = {
  [WORD]: 'application/vnd.google-apps.document',
  [EXCEL]: 'application/vnd.google-apps.spreadsheet',
};
/** Marks our folder, so that the teacher may rename or move it. */
const MARK = { interlock: 'folder' };

/** The manifest turns the service on, and a pasted copy may have none. */
export const hasDrive = (): boolean => typeof Drive !== 'undefined';

function files(): NonNullable<typeof Drive>['Files'] {
  if (hasDrive()) return (Drive as NonNullable<typeof Drive>).Files;
  throw new Refusal(
    'This copy of Interlock cannot use Drive, because its appsscript.json was not pasted in. Use Download.',
  );
}

/** A file in a shared folder is shared too, and ours hold answers, so only a private folder will do. */
function folder(): { id: string; remark: string } {
  const q = `mimeType = '${FOLDER}' and appProperties has { key='interlock' and value='folder' } and 'me' in owners`;
  const known = files().list({ q, fields: 'files(id,trashed,shared)' }).files ?? [];
  const usable = known.find(({ trashed, shared }) => !trashed && !shared);
  if (usable) return { id: usable.id as string, remark: '' };
  const { id } = files().create({ name: 'Interlock', mimeType: FOLDER, appProperties: MARK });
  const trouble = known.some(({ trashed }) => !trashed) ? 'is shared with others' : 'is in the bin';
  return {
    id: id as string,
    remark: known.length ? `Your Interlock folder ${trouble}, so this file is in a new folder.` : '',
  };
}

/** Always makes a new file: Drive lets two have one name. */
export function saveToDrive({ name, mimeType, base64 }: Request<'saveToDrive'>['file']): Replies['saveToDrive'] {
  try {
    const { id, remark } = folder();
    const blob = Utilities.newBlob(Utilities.base64Decode(base64), mimeType, name);
    const googleType = GOOGLE_TYPES[mimeType];
    const saved = googleType ? { name: name.replace(/\.\w+$/, ''), mimeType: googleType } : { name, mimeType };
    const { webViewLink } = files().create({ ...saved, parents: [id] }, blob, { fields: 'webViewLink' });
    return { name: saved.name, url: webViewLink as string, remark };
  } catch (error) {
    // The reason is a code, where the message is in the teacher's language.
    if (JSON.stringify((error as { details?: unknown }).details ?? '').includes('storageQuotaExceeded'))
      throw new Refusal('Your Google Drive is full. Delete some files, or use Download.');
    throw error;
  }
}
