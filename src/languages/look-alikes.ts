// Some letters and digits have several forms, and a pupil's keyboard may have another than the teacher's did.

/** Romanian is written with a comma or a cedilla, and a number pad has only one of the two decimal marks. */
const PLAIN_FORMS = new Map(Object.entries({ Ș: 'Ş', Ț: 'Ţ', ',': '.' }));
const DIGIT = /^\p{Nd}$/u;
const ARABIC_ZERO = '\u0660';

/** The same for all forms of one square's letter or group: "5" for ٥, ५ and ๕. */
export function plainFormOf(letter: string): string {
  // Each key that a pupil types is compared with many letters, and most come before any other script's digits.
  if (letter.length === 1 && letter < ARABIC_ZERO) return PLAIN_FORMS.get(letter) ?? letter;
  const characters = [...letter];
  if (characters.length > 1) return characters.map(plainFormOf).join('');
  if (!DIGIT.test(letter)) return PLAIN_FORMS.get(letter) ?? letter;
  // Unicode keeps each script's digits in a row from 0 to 9, and some rows follow one another.
  const code = letter.codePointAt(0) as number;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return `${before % 10}`;
}

/** Whether a square that holds one is right for the other. One list may have both forms. */
export function isSameLetter(a: string, b: string): boolean {
  return a === b || plainFormOf(a) === plainFormOf(b);
}
