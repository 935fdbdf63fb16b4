// The words that no scramble, gap clue or given letters may suggest, in every language that Interlock prints, since a class may know
// any of them. Most come from two public lists. Nothing that pupils receive may import this file.

import { cuss } from 'cuss';
import de from 'naughty-words/de.json' with { type: 'json' };
import en from 'naughty-words/en.json' with { type: 'json' };
import es from 'naughty-words/es.json' with { type: 'json' };
import fr from 'naughty-words/fr.json' with { type: 'json' };
import it from 'naughty-words/it.json' with { type: 'json' };
import nl from 'naughty-words/nl.json' with { type: 'json' };
import pl from 'naughty-words/pl.json' with { type: 'json' };
import pt from 'naughty-words/pt.json' with { type: 'json' };
import ru from 'naughty-words/ru.json' with { type: 'json' };
import tr from 'naughty-words/tr.json' with { type: 'json' };
import { lazy } from '../base/lazy';
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '../languages/languages';
import { plain } from '../wordlist/list-words';
import { withoutFinalForms } from './final-forms';

/** cuss rates each word from 0 to 2 by how likely it is to be meant rudely. */
const LIKELY_RUDE = 2;
/** Any pair of letters turns up by chance. */
export const SHORTEST_WORD = 3;
const WORD = new RegExp(`^\\p{L}{${SHORTEST_WORD},}$`, 'u');
/** Initials have no vowel, and take no ending. */
const INITIALS = /^[B-DF-HJ-NP-TV-XZ]+$/;

/** What the public lists lack. Neither has Greek or Hebrew. */
const ADDED: Record<LanguageCode, string> = {
  en: 'bugger bum damn dyke fanny fart kys nazi nonce pee prick pube shag slag spaz sperm turd willy',
  es: 'cabrón joder pene polla puto teta zorra',
  fr: 'fdp nique ntm',
  de: 'schwanz',
  it: '',
  pt: '',
  nl: 'kanker',
  pl: '',
  tr: 'amk bok piç',
  ru: 'бля еба пизд пизда пидор сука хер',
  el: 'αρχίδι βυζί γαμώ καριόλα κώλος μαλάκας μουνί πούστης πουτάνα πούτσ πούτσα σκατά',
  he: 'זונה זין חרא כוסית מזדיין שרמוטה תחת',
};

/** Rude words with a letter or two dropped, which stand out in a scramble. As gaps they would rule out "cat" and "sit". */
export const MISSPELT = /FCK|FUK|FUC|COK|DIK|DCK|SHT|CNT|NI?GG?R|BTCH|TWT|WNK|SLT/;

/** The public lists have these, but a pupil would take each in its everyday sense or as no word at all. */
const HARMLESS =
  'barf bong bule bules bung chug chugs dink dinks dix dope dumb ero evl floo fok geez geni gipp gora goras gub ' +
  'gubs guro gyp haji hajis hapa hebe hebes hobo hori horis hork jeez jig jigs kwa limy mams munt nip payo piky ' +
  'pohm pohms pom pric pud puke rere shav skum slave slopy sooty spit taff tang uck vomit wab whiz whop wuss xxx ' +
  'yank yanks asno trio folle gerbe balle biga fava mona monta pesce pompa sega topa comer mama pinto saco anita ' +
  'aso balen beurt del gat hol johny kanen knor matje mof muts nicht paal palen poot pot snol watje jajko amı byk ' +
  'gol uboy бугор мент';

const harmless = lazy(() => new Set(comparable(HARMLESS).split(' ')));

/** As words are compared: in capitals, with no accents or final forms. */
export function comparable(text: string): string {
  return withoutFinalForms(plain(text));
}

/** Each as `comparable` gives it. The words of a phrase are run together. */
export function rudeWordsOf(code: LanguageCode): string[] {
  const english = code === 'en' ? [...en, ...Object.keys(cuss).filter((word) => cuss[word] === LIKELY_RUDE)] : [];
  const listed: Partial<Record<LanguageCode, string[]>> = { en: english, es, fr, de, it, pt, nl, pl, tr, ru };
  return [...(listed[code] ?? []), ...ADDED[code].split(' ')]
    .map((word) => comparable(word).replace(/[ '-]/g, ''))
    .filter((word) => WORD.test(word) && !harmless().has(word));
}

/** Those of every language, with their plurals and other endings. */
export function rudeWords(): string[] {
  // Loops, since `flatMap` over so many words takes several times as long.
  const words: string[] = [];
  for (const code of LANGUAGE_CODES) {
    const rules = LANGUAGES[code].endings.map(([pattern, endings]) => ({
      pattern,
      endings: plain(endings).split(' '),
    }));
    for (const word of rudeWordsOf(code)) {
      words.push(word);
      if (INITIALS.test(word)) continue;
      for (const { pattern, endings } of rules)
        if (pattern.test(word)) for (const ending of endings) words.push(word.replace(pattern, ending));
    }
  }
  return words;
}
