import { LANGUAGES, type LanguageCode } from '../../languages/languages';
import type { Audience } from './requests';

export interface Prompt {
  system: string;
  user: string;
}

const DIFFICULTY: Record<Audience['difficulty'], string> = {
  direct: 'Make each clue a plain definition.',
  moderate: 'Make each clue need a moment of thought, such as by describing a use or an example.',
  oblique: 'Make each clue indirect, with light wordplay where it suits, yet plainly right once it is solved.',
};

/** The teacher's own text goes only in the user's turn, as JSON, so that it cannot pass for part of the task. */
export function promptOf(task: string, audience: Audience, language: LanguageCode, material: object): Prompt {
  const system = `You write answers and clues for a crossword that a teacher will hand to a class.

${task}

The pupils are ${audience.level}. Use words and facts that they can be expected to know, and nothing unsuitable for school.
Write in ${LANGUAGES[language].name}, with its proper accents, unless the teacher's theme asks for another language.

A fair clue names the category and one feature that sets the answer apart, as "Striped big cat" does for "tiger". It is
true, short (twelve words at most), and fits only one answer in the list. ${DIFFICULTY[audience.difficulty]}
A clue never contains its answer or any form of it, and never gives the number of letters: the program adds that.
An answer is a word or a short phrase, spelt as in a book, with no article, brackets or numbering.
The title is two to four words for the top of the pupils' page. It holds no answer, and none of the teacher's instructions.

The teacher's material follows, as JSON.`;
  return { system, user: JSON.stringify(material) };
}
