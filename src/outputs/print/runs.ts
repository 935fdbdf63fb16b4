// Splits a line of text into runs, each drawn in the first font that has its characters.
import { create, type Font } from 'fontkit';
import { Refusal } from '../../base/refusal';
import { RIGHT_TO_LEFT } from '../../languages/right-to-left';
import { FACES, serves, type Typeface } from './faces';
import { graphemesOf } from './wrap';

export interface OpenFont {
  /** For one PDF. Embedding a font spoils fontkit's record of which character a glyph stands for. */
  forPdf(): Font;
  bold: boolean;
  has(character: string): boolean;
}

/** `font` is undefined if no font has the characters. */
export interface Run {
  text: string;
  font: OpenFont | undefined;
}

const UNSEEN = /^\p{Default_Ignorable_Code_Point}+$/u;

/** Text in which the built-in fonts have no accent to place. Their tables for that take most of the time to read. */
const NO_LOOSE_ACCENT = /^[ -~\p{L}\p{P}]*$/u;

const holds = (font: Font, character: string): boolean => font.hasGlyphForCodePoint(character.codePointAt(0) as number);

/**
 * Ligatures are off because a child copies letters one at a time. The font turns them off itself, since pdfkit shapes
 * every word afresh, at several times the cost, if it is asked to.
 */
function withoutLigatures(font: Font, placesAccents = (_text: string): boolean => true): Font {
  const layout = font.layout.bind(font);
  font.layout = (text) =>
    layout(text, { liga: false, clig: false, ...(!placesAccents(text) && { mark: false, mkmk: false }) });
  return font;
}

/** `files` holds the bytes of each font in `FACES`, in the same order. */
export function openFaces(files: Uint8Array[], typeface: Typeface): OpenFont[] {
  return FACES.flatMap((face, i) => {
    if (!serves(face, typeface)) return [];
    const { bold, sets } = face;
    const font = create(files[i]) as Font;
    return {
      forPdf: () => withoutLigatures(create(files[i]) as Font, (text) => !NO_LOOSE_ACCENT.test(text)),
      bold,
      has: (character) => sets.test(character) && holds(font, character),
    };
  });
}

/** Opens a font that the user supplies, for characters that the built-in fonts lack. */
export function openOwnFont(bytes: Uint8Array): OpenFont {
  let opened: ReturnType<typeof create>;
  try {
    opened = create(bytes);
  } catch {
    throw new Refusal('That font is not a .ttf, .otf or .ttc file.');
  }
  const font = 'fonts' in opened ? opened.fonts[0] : opened;
  if (!('glyf' in font || 'CFF ' in font) || ['CBDT', 'COLR', 'sbix'].some((table) => table in font))
    throw new Refusal(
      "A PDF cannot use that font. Give one with plain outlines, or print from interlock.html or the add-on's sidebar.",
    );
  const member = font === opened ? undefined : (font.postscriptName ?? undefined);
  return {
    forPdf: () => withoutLigatures(create(bytes, member) as Font),
    bold: false,
    has: (character) => !RIGHT_TO_LEFT.test(character) && (UNSEEN.test(character) || holds(font, character)),
  };
}

export function runsOf(text: string, bold: boolean, fonts: OpenFont[]): Run[] {
  const runs: Run[] = [];
  for (const grapheme of graphemesOf(text)) {
    const font = fonts.find((font) => (bold || !font.bold) && [...grapheme].every(font.has));
    const last = runs[runs.length - 1];
    if (font && last?.font === font) last.text += grapheme;
    else runs.push({ text: grapheme, font });
  }
  // What is never seen, such as a mark of direction, needs no font.
  return runs.filter((run) => run.font || !UNSEEN.test(run.text));
}
