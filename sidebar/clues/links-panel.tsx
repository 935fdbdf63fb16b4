import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { easyLinks, type LinkingWord, strandedIn, tryLinks } from '../../src/app/clues/links';
import type { LinksRequest } from '../../src/app/clues/requests';
import { linkingWords } from '../../src/app/clues/suggestions';
import { readForPuzzle } from '../../src/app/found-list';
import { type FoundList, placeOf } from '../../src/app/protocol';
import { addWord } from '../../src/app/update-actions';
import { MAX_ANSWERS } from '../../src/base/limits';
import type { ListPuzzle } from '../../src/kinds/from-list/list-puzzle';
import { withEarlierEntries } from '../../src/kinds/from-list/revision';
import type { ListEntry } from '../../src/wordlist/word-list';
import { Button, Fold } from '../controls';
import { callAside } from '../server';
import type { PuzzleTools } from '../tools';
import { WriterForm } from './writer-form';

interface Props {
  tools: PuzzleTools;
  puzzle: ListPuzzle;
  found: FoundList;
}

export function LinksPanel({ tools, puzzle, found }: Props): JSX.Element {
  const { desk, work, busy, settings, suggestions, worksheet } = tools;
  const place = placeOf(found.source);
  const stranded = strandedIn(puzzle).map(({ answer }) => answer);
  const entries = (): ListEntry[] => withEarlierEntries(readForPuzzle(found, puzzle));
  const [tried, setTried] = useState<{ stranded: string; links: LinkingWord[]; by: string } | null>(null);
  const tryOut = async (candidates: ListEntry[], by: string): Promise<void> => {
    const links = await work.search(tryLinks(puzzle, entries(), candidates), Infinity);
    setTried({ stranded: `${stranded}`, links, by });
  };
  const tryBuiltIn = (): Promise<void> =>
    work.start('Trying easy words…', async () =>
      tryOut(easyLinks(puzzle, entries(), await desk.ports.bank()), 'Built-in clue'),
    );
  // They may come while another task is running, or another tab is open.
  const written = suggestions.linkingWords[place];
  const [triedWritten, setTriedWritten] = useState<ListEntry[]>();
  useEffect(() => {
    if (!written || busy || triedWritten === written) return;
    setTriedWritten(written);
    work.start('Trying each word…', () => tryOut(written, 'Clue, by AI'));
  }, [written, busy]);

  const request = (): LinksRequest => ({
    title: worksheet.name,
    placed: puzzle.entries.map(({ answer }) => answer),
    stranded: stranded.slice(0, MAX_ANSWERS),
    rules: puzzle.rules,
    audience: settings.audience,
  });
  const take = async (words: ListEntry[]): Promise<null> => {
    suggestions.change((now) => ({ linkingWords: { ...now.linkingWords, [place]: words } }));
    return null;
  };
  const links = tried?.links.filter(({ brings }) => brings.some((answer) => stranded.includes(answer)));

  return (
    <>
      <Button busy={busy} press={tryBuiltIn}>
        Find a word that joins them
      </Button>
      {links?.length === 0 && tried?.stranded === `${stranded}` && (
        <p role="status">No easy word joins them. You can add them next to the grid, or ask AI.</p>
      )}
      {links?.map((link) => (
        <p>
          <Button kind="link" busy={busy} press={() => work.start('Adding the word…', () => addWord(desk, link))}>
            Add “{link.answer}”
          </Button>{' '}
          to join {link.brings.join(', ')}.
          <small>
            {tried?.by}: {link.clue}
          </small>
        </p>
      ))}
      {tried && (
        <Fold label="Ask AI for words on my theme">
          <WriterForm
            {...{ tools, take }}
            sends="the title and this puzzle’s answers (not its clues)"
            action="Find linking words"
            commission={() => linkingWords(request())}
            askClaude={() => callAside('suggestLinks', request())}
          />
        </Fold>
      )}
    </>
  );
}
