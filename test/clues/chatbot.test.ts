import { expect, test } from 'vitest';
import { chatbotRequest, readChatbotReply } from '../../src/app/clues/chatbot';
import { missingClues, themedList } from '../../src/app/clues/suggestions';

const COMMON = {
  audience: { level: 'ages 8 to 10', difficulty: 'direct' },
  rules: { language: 'en', keepAccents: false, dropArticles: false },
};
const cluesFor = (answers) => missingClues({ ...COMMON, title: 'Pets', answers, language: 'fr' });

test('the request has the words, the age, the language and the style', () => {
  expect(chatbotRequest(cluesFor(['cat', 'dog']).prompt)).toMatch(
    /ages 8 to 10.*Français.*plain definition.*\["cat","dog"\].*answer \| clue$/s,
  );
});

test.each([
  ['as asked', 'Title: Pets\ncat | It purrs\ndog | It barks: woof'],
  [
    'with remarks',
    'Sure: here they are!\r\n\r\nTitle: Pets\r\n\r\ncat | It purrs\r\ndog | It barks: woof\r\n\r\nNote: enjoy',
  ],
  ['numbered and bold', '### **Title:** Pets\n1. **cat** | It purrs\n2. **dog** | It barks: woof'],
  [
    'as a table',
    'Title: Pets\n| # | Answer | Clue |\n|---|---|---|\n| 1 | cat | It purrs |\n| 2 | dog | It barks: woof |',
  ],
  ['copied from a table', 'Title: Pets\nWord\tClue\ncat\tIt purrs\ndog\tIt barks: woof'],
  ['in a code block', '```\nTitle: Pets\ncat|It purrs\ndog|It barks: woof\n```'],
  ['with other marks', 'Title: Pets\n- cat – It purrs\n- dog: It barks: woof'],
])('a reply %s reads the same', (_, reply) => {
  const entries = [
    { answer: 'cat', clue: 'It purrs' },
    { answer: 'dog', clue: 'It barks: woof' },
  ];
  expect(readChatbotReply(reply)).toEqual({ title: 'Pets', entries });
});

test.each(['', 'I cannot help with that.', chatbotRequest(cluesFor(['cat']).prompt)])(
  'what is no reply is refused',
  (text) => {
    expect(() => readChatbotReply(text)).toThrow(/No words and clues/);
  },
);

test('a clue goes to its own word in any order, and one that gives it away goes nowhere', () => {
  const reply =
    "well | Not ill\nDOG | Dogs bark\ndog | It barks\nemu | Not asked for\nwe'll | Us, later\ntitle | Name of a book";
  expect(cluesFor(["we'll", 'dog', 'cat', 'well', 'title']).check(readChatbotReply(reply))).toEqual([
    ['Us, later'],
    ['It barks'],
    [],
    ['Not ill'],
    ['Name of a book'],
  ]);
});

test('a themed list loses its repeats and give-aways', () => {
  const reply = 'Title: Pets\ncat | It purrs\nCat | Again\ndog | A dog\nhen | It clucks';
  expect(themedList({ ...COMMON, theme: 'pets', count: 5 }).check(readChatbotReply(reply))).toEqual({
    title: 'Pets',
    entries: [
      { answer: 'cat', clue: 'It purrs' },
      { answer: 'hen', clue: 'It clucks' },
    ],
  });
});
