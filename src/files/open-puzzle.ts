import { DEFAULT_DELIVERY } from '../app/delivery';
import type { Desk } from '../app/desk';
import { nameOf, type Receipt } from '../app/receipt';
import { languageOfLocale } from '../languages/languages';
import { puzzlesOfFile } from './puzzles-of-file';

/** Adds the file's puzzle or class set. It has no list, unless a host without tabs makes one as it stores it. */
export async function openPuzzle(desk: Desk, name: string, bytes: Uint8Array): Promise<Receipt> {
  const receipt = await desk.act(async ({ preferences: { settings, locale } }) => {
    const { puzzles, losses } = puzzlesOfFile(name, bytes, { ...settings.style, language: languageOfLocale(locale) });
    const set = await desk.add({ puzzles, delivery: DEFAULT_DELIVERY }, null, null);
    const versions = puzzles.length > 1 ? `, in ${puzzles.length} versions` : '';
    return { text: [`Opened ${nameOf(set)}${versions}.`, ...losses].join(' ') };
  });
  if (desk.view?.set?.source) await desk.refresh();
  return receipt;
}
