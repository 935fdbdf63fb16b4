import { type Dictionaries, dictionariesOf } from '../../src/app/emoji/offers';
import { type Bank, bankOf } from '../../src/bank/bank';
import { lazy } from '../../src/base/lazy';
import { kitLoader } from '../kit';

export interface ClueKit {
  bank: Bank;
  /** They take a while to build, and a puzzle of missing letters needs the bank alone. */
  emoji(): Dictionaries;
}

export const loadClueKit = kitLoader('clueKit', async ([bank, emoji]): Promise<ClueKit> => {
  const [text, words] = await Promise.all([bank.text(), emoji.json()]);
  return { bank: bankOf(text), emoji: lazy(() => dictionariesOf(words)) };
});
