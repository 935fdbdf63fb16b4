import { type Dictionaries, dictionariesOf } from '../../src/app/emoji/offers';
import { type Bank, bankOf } from '../../src/bank/bank';
import { kitLoader } from '../kit';

export interface ClueKit {
  bank: Bank;
  emoji: Dictionaries;
}

export const loadClueKit = kitLoader('clueKit', async ([bank, emoji]): Promise<ClueKit> => {
  const [text, words] = await Promise.all([bank.text(), emoji.json()]);
  return { bank: bankOf(text), emoji: dictionariesOf(words) };
});
