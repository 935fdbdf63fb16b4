// What the benchmark of actions presses, in order, and the command's flags for the same things.

export interface Action {
  label: string;
  /** What is pressed first, untimed, by its text. */
  path?: string[];
  /** The same, for what only the page needs. */
  pathOnPage?: string[];
  /** Whether the first answer is retyped in the list beforehand. */
  changesList?: true;
  /** What to choose under "Other files". */
  file?: string;
  button: RegExp;
  /** What shows that it is over, if that is no receipt. */
  opens?: 'review' | 'dialog';
  /** PUZZLE is a saved puzzle, LIST its list, and WORDS that list without its clues. */
  flags?: string;
}

export const WITH_CLUES: Action[] = [
  { label: 'Generate', button: /^Generate$/, flags: 'LIST --json' },
  { label: 'Another layout', button: /^Try another layout$/ },
  { label: 'Update for one answer', changesList: true, path: ['2 Worksheet'], button: /^Update from the list$/ },
  { label: 'Print', button: /^Print$/ },
  { label: 'PDF', button: /^Download(…| PDF)$/, flags: 'PUZZLE --out a.pdf' },
  { label: 'Word', path: ['3 Hand out'], button: /^Download Word file$/, flags: 'PUZZLE --out a.docx' },
  { label: 'Play', path: ['On screen'], button: /^Play$/, opens: 'dialog' },
  { label: 'Present', button: /^Present$/, opens: 'dialog' },
  {
    label: 'A sheet that marks itself',
    path: ['A sheet that marks itself'],
    button: /^Download \.xlsx$/,
    flags: 'PUZZLE --out a.xlsx',
  },
  { label: 'Interlock file', path: ['More'], button: /^Download file$/, flags: 'PUZZLE --json' },
  { label: 'ipuz', file: 'ipuz, for crossword apps', button: /^Download file$/, flags: 'PUZZLE --out a.ipuz' },
  { label: '.puz', file: '.puz, for crossword apps', button: /^Download file$/, flags: 'PUZZLE --out a.puz' },
  {
    label: "The pupils' web page",
    pathOnPage: ['As homework'],
    button: /^Download web page$/,
    flags: 'PUZZLE --out a.html',
  },
  {
    label: 'Four versions',
    path: ['2 Worksheet', 'More'],
    button: /^Make versions$/,
    flags: 'LIST --versions 4 --json',
  },
  { label: 'Fill-in', path: ['1 Words', 'Fill-in'], button: /^Generate$/, flags: 'LIST --kind fill-in --json' },
  { label: 'Scramble', path: ['1 Words', 'Scramble'], button: /^Generate$/, flags: 'LIST --kind scramble --json' },
  {
    label: 'Missing letters',
    path: ['1 Words', 'Missing letters'],
    button: /^Generate$/,
    flags: 'LIST --kind missing-letters --json',
  },
  { label: 'Newspaper', path: ['1 Words', 'Newspaper'], button: /^Generate$/, flags: 'LIST --kind newspaper --json' },
];

export const WITHOUT_CLUES: Action[] = [
  { label: 'Find clues', button: /^Find clues$/, opens: 'review' },
  { label: 'Use these clues', button: /^Use these clues$/, flags: 'WORDS --find-clues --json' },
];
