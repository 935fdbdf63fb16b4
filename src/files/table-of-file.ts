import { detect } from 'chardet';
import { excerpt } from '../base/excerpt';
import { cannotRead, checkSize, decoded, textOf } from './file-bytes';
import { tableOfText } from './table-of-text';
import type { FileTable } from './table-of-workbook';

const ZIP = [0x50, 0x4b, 3, 4];
/** Excel's format until 2007, which it still wraps a workbook in to lock it. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
const REMEDY = 'Save it as "CSV UTF-8" or .xlsx, and open that';
const OTHER_EXTENSION = /\.(?!(?:csv|tsv|txt|md)$)[a-z]\w*$/i;

/** Reads a file that holds a word list. `sheet` is one of `workbook.sheets`, if the teacher has chosen another. */
export async function tableOfFile(name: string, bytes: Uint8Array, sheet?: string): Promise<FileTable> {
  checkSize(name, bytes.length);
  const startsWith = (signature: number[]): boolean => signature.every((byte, i) => bytes[i] === byte);
  const text = textOf(bytes);
  if (text === null && /\.(?:xls|xlsb|ods|numbers)$/i.test(name))
    throw cannotRead(name, 'Interlock does not read this kind of spreadsheet. Save it as .xlsx or "CSV UTF-8"');
  if (text === null && /\.(?:docx?|odt|pages|pdf|pptx?)$/i.test(name))
    throw cannotRead(name, 'it is a document. Copy the words out of it, as text or into a spreadsheet');
  if (startsWith(COMPOUND_FILE))
    throw cannotRead(name, 'it has a password, or is in Excel’s old format. Save it as .xlsx with no password');
  if (startsWith(ZIP) || /\.xls[xm]$/i.test(name)) {
    // Only a workbook pays for loading its library.
    const { tableOfWorkbook } = await import('./table-of-workbook');
    return tableOfWorkbook(name, bytes, sheet);
  }
  if (/\.x?html?$/i.test(name))
    throw cannotRead(name, 'it is a web page, and not a word list. To open a puzzle, use its Interlock file (.json)');
  try {
    return text === null ? tableOfOtherText(name, bytes) : tableOfTextFile(name, text);
  } catch (error) {
    // A list may have any name. But if a file of another kind is no list, what is amiss in its rows is beside the point.
    if (!OTHER_EXTENSION.test(name)) throw error;
    throw cannotRead(name, 'it is not a word list. Interlock reads lists from .csv, .tsv, .txt and .xlsx files');
  }
}

/** For a file that is not UTF-8, such as Excel's plain CSV or its Unicode text. */
function tableOfOtherText(name: string, bytes: Uint8Array): FileTable {
  const encoding = detect(bytes) ?? '';
  let text: string;
  try {
    text = decoded(bytes, encoding);
  } catch {
    text = '\0';
  }
  if (text.includes('\0')) throw cannotRead(name, `it is not text that Interlock can read. ${REMEDY}`);
  const table = tableOfTextFile(name, text);
  if (encoding.startsWith('UTF')) return table;
  const [sample] = /\p{L}{0,20}[^\0-~]\p{L}{0,20}/u.exec(text) ?? [''];
  return {
    ...table,
    remark: `It was read as ${encoding}, which gives “${excerpt(sample, 30)}”. Does that look wrong? ${REMEDY}.`,
  };
}

function tableOfTextFile(name: string, text: string): FileTable {
  const table = tableOfText(text, name);
  if (table.rows.some((cells) => cells.some((cell) => cell.trim()))) return table;
  throw cannotRead(name, 'it is empty');
}
