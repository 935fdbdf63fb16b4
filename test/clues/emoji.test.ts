import { expect, test } from 'vitest';
import { emojiWords } from '../../dev/build/emoji-words';
import { dictionariesOf, emojiOffering } from '../../src/app/emoji/offers';
import { readList } from '../../src/wordlist/read-list';
import { tableOf } from '../../src/wordlist/word-list';

const words = emojiWords();
const dictionaries = dictionariesOf(words);

function offersFor(rows, language = 'en', pictures = {}) {
  const table = { ...tableOf([['Word', 'Clue'], ...rows]), pictures };
  const list = readList(table, { language, keepAccents: false, dropArticles: false, wordsAlone: false, locale: 'en' });
  return list.unclued.map(emojiOffering(list, dictionaries)).flatMap(([first]) => first ?? []);
}

/** The first offers, with a question mark after any that is not proposed. */
const shown = (offers) => offers.map(({ text, isSure }) => text + (isSure ? '' : '?')).join(' ');
const firsts = (answers, language) =>
  shown(
    offersFor(
      answers.split(',').map((answer) => [answer, '']),
      language,
    ),
  );

test.each([
  ['en', 'Tree,chick,feet,a car,cherries,milk,red', '🌳 🐤 🦶 🚗 🍒 🥛 🔴'],
  ['es', 'el gato,ÁRBOLES,lapiz,perro (m)', '🐈 🌳 ✏️ 🐕'],
  ['fr', 'l’arbre,œuf,les chevaux', '🌳 🥚 🐎'],
  ['de', 'der Hund,Baum,Füße,Äpfel', '🐕 🌳 🦶 🍎'],
  ['it', "l'albero,gatti,mucche", '🌳 🐈 🐄'],
  ['pt', 'cachorro,o gato,pães', '🐕 🐈 🍞'],
  ['nl', 'de hond,bomen,katten', '🐕 🌳 🐈'],
  ['pl', 'pies,koty,JABLKO', '🐕 🐈 🍎'],
  ['tr', 'KEDİ,BALIK,İnek,elmalar', '🐈 🐟 🐄 🍎'],
  ['ru', 'соба́ка,кошки,ЁЖ', '🐕 🐈 🦔'],
  ['el', 'η γάτα,ΣΚΥΛΟΣ,δέντρα', '🐈 🐕 🌳'],
  ['he', 'כֶּלֶב,השמש,עצים', '🐕 ☀️ 🌳'],
])('%s: %s get their own pictures, in a spreadsheet of any language', (language, answers, expected) => {
  expect(firsts(answers, language)).toBe(expected);
  expect(firsts(answers, 'en')).toBe(expected);
});

test.each([
  ['en', 'gato,perro,pan,pie', '🐈 🐕 🍞 🦶'],
  ['en', 'cat,dog,pie,gift,pain,chat', '🐈 🐕 🥧 🎁'],
  ['en', 'chien,pain,chat,vache', '🐕 🍞 🐈 🐄'],
  ['en', 'pain,chat', ''],
  ['de', 'Hund,Katze,Gift', '🐕 🐈'],
  ['en', 'gato,pie,ayer,siempre,nunca,car,bus,perro', '🥧? 🚗? 🚌?'],
])('the whole list decides its language: in %s, %s', (language, answers, expected) => {
  expect(firsts(answers, language)).toBe(expected);
});

test('answers that have their clues still tell the language, and keep their emoji to themselves', () => {
  const rows = [
    ['gato', '🐈'],
    ['perro', '🐕'],
    ['vaca', 'cow'],
    ['pie', ''],
    ['gatos', ''],
  ];
  expect(shown(offersFor(rows))).toBe('🦶 🐱?');
});

test('what is only suggested by a word is not proposed, and other words are not taken for it', () => {
  expect(firsts('cat,jump,engine,orange,to watch,ringing')).toBe('🐈 🦘? 🚒? 🍊?');
  expect(firsts('gato,papá', 'es')).not.toContain('🥔');
  expect(firsts('said,have,like,come,were,there,little,when,friend,because')).toBe('');
});

test('an everyday word is proposed, though Unicode has another name for its picture', () => {
  expect(firsts('sheep,hen,ladybird,plane,flowers')).toBe('🐑 🐔 🐞 ✈️ 🌼');
  expect(firsts('hond,schaap', 'nl')).toBe('🐕 🐑');
});

test('the closer word keeps an emoji that two would share', () => {
  expect(firsts('apples,red apple')).toBe('🍏? 🍎');
});

test('an answer with its own picture is offered nothing', () => {
  const picture = { id: 'a', width: 1, height: 1 };
  expect(
    shown(
      offersFor(
        [
          ['Ice cream', ''],
          ['dog', ''],
        ],
        'en',
        { icecream: picture },
      ),
    ),
  ).toBe('🐕');
});

test('no emoji is unfit for infants, lettered, or too new for Windows 10', () => {
  const all = words.emoji.join(' ');
  expect(all).toContain('🦥');
  expect(all).not.toMatch(/🖕|🍺|🚬|🔫|💩|🚕|🆗|📀|🪟|🫏/u);
});
