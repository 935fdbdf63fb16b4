import { Refusal } from '../base/refusal';

/** Node and every browser have it, but the core's typings do not. */
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

/** A puzzle may have a picture for every answer. */
const MAX_MEGABYTES = { list: 10, puzzle: 25 };

/** As against a word list. */
export const isPuzzleFile = (name: string): boolean => /\.(?:json|i?puz)$/i.test(name);

export function cannotRead(name: string, cause: string): Refusal {
  return new Refusal(`Cannot read ${name}: ${cause}.`);
}

/** A host asks this before it loads a file, which may be a film that was dropped by mistake. */
export function checkSize(name: string, byteCount: number): void {
  const limit = MAX_MEGABYTES[isPuzzleFile(name) ? 'puzzle' : 'list'];
  if (byteCount > limit * 2 ** 20) throw cannotRead(name, `it is too large. The limit is ${limit} MB`);
}

/** Null if the bytes are not UTF-8 text. */
export function textOf(bytes: Uint8Array): string | null {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // UTF-16 and binary files can pass for UTF-8, but for their zero bytes.
    return text.includes('\0') ? null : text;
  } catch {
    return null;
  }
}

/** Some versions of Node lose Windows' curly quotes unless they decode a stream. */
export function decoded(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

/** A byte a character, as Windows has them. */
export const westernTextOf = (bytes: Uint8Array): string => decoded(bytes, 'windows-1252');
