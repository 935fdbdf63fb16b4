import { readFileSync } from 'node:fs';
import type { EmojiWords, FIT, LanguageWords } from '../../src/app/emoji/words';
import { lazy } from '../../src/base/lazy';
import { LANGUAGE_CODES, type LanguageCode } from '../../src/languages/languages';
import { EVERYDAY_NAMES, type Offered, offeredEmoji, withoutSelector } from './emoji-set';

type Annotations = Record<string, { tts?: string[]; default?: string[] }>;

const fileOf = (locale: string): string => `node_modules/cldr-annotations-full/annotations/${locale}/annotations.json`;

export const EMOJI_SOURCES = [fileOf('en'), 'node_modules/unicode-emoji-json/data-by-emoji.json'];

/** Other countries' words count too: "football", "carro" and "cão". */
const REGIONS: Partial<Record<LanguageCode, string[]>> = { en: ['en-001'], es: ['es-419', 'es-MX'], pt: ['pt-PT'] };

/** Polish, Russian and Greek put an adjective before the head word, and a genitive after it. */
const HEAD_FIRST = ['es', 'fr', 'it', 'pt', 'he', 'pl', 'ru', 'el'];
const HEAD_LAST = ['en', 'de', 'nl', 'tr', 'pl', 'ru', 'el'];
const JOINS_WORDS = ['en', 'de', 'nl'];
/** What follows the head word, in the languages that otherwise end with it. */
const TAIL =
  / (?:with|without|of|in|on|at|and|behind|over|mit|ohne|im|am|auf|und|met|zonder|op|van|en|z|do|na|i|с|со|в|на|и|με|σε|και) .*/;

/** Words that stand where a head word would, and are not what is shown: "chocolate bar", "haut de forme". */
const FALSE_HEADS = 'bar piece up light media tela profesional haut jeune pleine part bol frau mann'.split(' ');

/** A longer name of several words is a description, which nobody would type as an answer. */
const LONGEST_NAME = 16;
/** Longer keywords take much room, and few are a child's words: "ornithology". */
const LONGEST_KEYWORD = 9;
/** A keyword of more emoji than this is a category, such as "animal", and none is a picture of it. */
const WIDEST_KEYWORD = 6;

function annotationsOf(locale: string): Annotations {
  return JSON.parse(readFileSync(fileOf(locale), 'utf8')).annotations.annotations;
}

/** Where in a name its head word may be. */
function endsOf(name: string, code: LanguageCode): string[] {
  const words = name.replace(TAIL, '').split(' ');
  return [...(HEAD_FIRST.includes(code) ? [words[0]] : []), ...(HEAD_LAST.includes(code) ? words.slice(-1) : [])];
}

/** A keyword finds the head word inside "Laubbaum", and under the ending of "futbol topu". */
function isHead(keyword: string, name: string, code: LanguageCode): boolean {
  return endsOf(name, code).some((end) =>
    JOINS_WORDS.includes(code)
      ? end.endsWith(keyword)
      : end.startsWith(stemOf(keyword)) && end.length <= keyword.length + 2,
  );
}

/** Less the letter that an ending may change. */
function stemOf(word: string): string {
  return word.length > 3 ? word.slice(0, -1) : word;
}

type Words = Record<keyof typeof FIT, string[]>;

function wordsOf({ emoji, shows }: Offered, locales: Annotations[], code: LanguageCode): Words & { inName: string[] } {
  const own = locales.map((annotations) => annotations[withoutSelector(emoji)]);
  const tidy = (texts: string[]): string[] => [...new Set(texts.map((text) => text.toLocaleLowerCase(code)))];
  const names = tidy(own.flatMap((each) => each?.tts ?? []));
  const everyday = EVERYDAY_NAMES[code]?.[withoutSelector(emoji)]?.split(' ') ?? [];
  // Some languages do not repeat a name's words among its keywords.
  const ends = shows === 'whole' ? [] : names.flatMap((name) => endsOf(name, code));
  const keywords = tidy([...own.flatMap((each) => each?.default ?? []), ...ends]).filter(
    (keyword) => /^[\p{L}\p{M}-]{2,}$/u.test(keyword) && ![...names, ...everyday].includes(keyword),
  );
  const inName = keywords.filter((keyword) => names.some((name) => name.includes(stemOf(keyword))));
  const heads = inName.filter(
    (word) => !FALSE_HEADS.includes(word) && (shows === 'every' || names.some((name) => isHead(word, name, code))),
  );
  return {
    name: names.filter((name) => !name.includes(',') && (name.length <= LONGEST_NAME || name.split(' ').length <= 2)),
    typical: [...everyday, ...(shows === 'whole' ? [] : heads)],
    head: shows === 'whole' ? heads : [],
    keyword: keywords.filter((keyword) => !heads.includes(keyword)),
    inName,
  };
}

/** Each emoji's words in one language, without the keywords that would only get in the way. */
function wordsIn(code: LanguageCode, offered: Offered[], locales: Annotations[]): Words[] {
  const rows = offered.map((each) => wordsOf(each, locales, code));
  const pictured = new Set(rows.flatMap(sureWords));
  const uses = new Map<string, number>();
  for (const word of rows.flatMap(({ keyword }) => keyword)) uses.set(word, (uses.get(word) ?? 0) + 1);
  return rows.map(({ inName, ...words }, i) => {
    const isNarrow = (word: string): boolean =>
      word.length <= LONGEST_KEYWORD && (offered[i].shows !== 'whole' || (uses.get(word) as number) <= WIDEST_KEYWORD);
    // Beside a picture of a dog, a dog's face is a choice and a bone is not.
    const keyword = words.keyword.filter((word) => (pictured.has(word) ? inName.includes(word) : isNarrow(word)));
    return { ...words, keyword };
  });
}

function sureWords({ name, typical }: Words): string[] {
  return [...name, ...typical];
}

export const emojiWords = lazy((): EmojiWords => {
  const offered = offeredEmoji();
  const read = LANGUAGE_CODES.map((code) => {
    const locales = [code, ...(REGIONS[code] ?? [])].map(annotationsOf);
    const vocabulary = new Set(Object.values(locales[0]).flatMap((each) => each.default ?? []));
    return { code, vocabulary, rows: wordsIn(code, offered, locales) };
  });
  const pictured = new Set(read.flatMap(({ rows }) => rows.flatMap(sureWords)));
  const languages = read.map(({ code, vocabulary, rows }): [LanguageCode, LanguageWords] => {
    const byFit = rows.map(({ name, typical, head, keyword }) => [name, typical, head, keyword]);
    const kept = new Set(byFit.flat(2));
    const falseFriends = [...vocabulary].filter((word) => pictured.has(word) && !kept.has(word));
    return [code, { lines: byFit.map((words) => words.join('|')), falseFriends }];
  });
  return {
    emoji: offered.map(({ emoji }) => emoji),
    languages: Object.fromEntries(languages) as EmojiWords['languages'],
  };
});
