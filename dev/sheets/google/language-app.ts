import { notModelled, Service } from './service';

/** Reports give no figure for the rate, so it is low enough for any list to meet it. */
const CALLS_IN_A_SHORT_TIME = 7;

/** A few Spanish words, so that a translation can be seen. Any other word comes back reversed, as no real one would. */
const SPANISH: Record<string, string> = { gato: 'cat', perro: 'dog', casa: 'house', pan: 'bread', animal: 'animal' };

/** It needs no scope, and works before the add-on is authorised. */
export class LanguageApp extends Service {
  #recent = 0;

  override admit(): void {}

  translate(text: string, from: string, to: string, options?: unknown): string {
    const { trouble } = this.run.world;
    if (options !== undefined || from === '') throw notModelled('HTML, or a guessed language');
    if (from === to) throw new Error('Translation between the given languages is not currently supported.');
    if (trouble.translationsLeft <= 0) throw new Error('Service invoked too many times for one day: translate.');
    if (++this.#recent > CALLS_IN_A_SHORT_TIME) {
      this.#recent = 0;
      throw new Error(
        'Service invoked too many times in a short time: translate. Try Utilities.sleep(1000) between calls.',
      );
    }
    trouble.translationsLeft--;
    // Lines are reported to merge.
    return text
      .split('\n')
      .map((line) => SPANISH[line.toLowerCase()] ?? [...line].reverse().join(''))
      .join(' ');
  }
}
