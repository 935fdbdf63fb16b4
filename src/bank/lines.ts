// The format of the files in `bank`, which bank/README.md describes for those who correct them.

/** The ages from which children know a word. */
export const AGES = [5, 7, 9, 11] as const;

/** One meaning of a word. */
export interface BankLine {
  /** British, and then American if that differs. Each has the headword, and then its other forms. */
  spellings: string[][];
  age: number;
  /** With a choice for each form wherever it has slashes. */
  clue: string;
  /** Whether it is for a teacher who has listed it, and is never offered unasked. */
  isListedOnly: boolean;
}

export const CHOICES = /[\p{L}'-]+(?:\/[\p{L}'-]+)+/gu;

export function bankLinesOf(text: string): BankLine[] {
  return text
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => {
      const [words, age, clue, mark] = line.split(' | ');
      const spellings = words.split(' ').map((spelling) => spelling.split('/'));
      return { spellings, age: Number(age), clue, isListedOnly: mark === 'listed only' };
    });
}

/** `form` counts from 0, which is the headword. */
export function clueOfForm({ clue }: BankLine, form: number): string {
  return clue.replace(CHOICES, (choices) => choices.split('/')[form]);
}
