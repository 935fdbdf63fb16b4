import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type LinkingWord, strandedIn, tryLinks } from '../../src/app/claude/links';
import { readForPuzzle } from '../../src/app/found-list';
import { type FoundList, placeOf } from '../../src/app/protocol';
import { addWord } from '../../src/app/update-actions';
import { MAX_ANSWERS } from '../../src/base/limits';
import type { ListPuzzle } from '../../src/kinds/from-list/list-puzzle';
import type { ListEntry } from '../../src/wordlist/word-list';
import { Button, Fold } from '../controls';
import { callAside } from '../server';
import type { PuzzleTools } from '../tools';
import { ClaudeForm } from './claude-form';

export function LinksPanel({
  tools,
  puzzle,
  found,
}: {
  tools: PuzzleTools;
  puzzle: ListPuzzle;
  found: FoundList;
}): JSX.Element {
  const { desk, work, busy, settings, claude, worksheet } = tools;
  const place = placeOf(found.source);
  const candidates = claude.offers.linkingWords[place];
  const [tried, setTried] = useState<{ candidates: ListEntry[]; links: LinkingWord[] } | null>(null);
  useEffect(() => {
    if (!candidates || busy || tried?.candidates === candidates) return;
    work.start('Trying each word…', async () => {
      const links = await work.search(tryLinks(puzzle, readForPuzzle(found, puzzle).entries, candidates), Infinity);
      setTried({ candidates, links });
    });
  }, [candidates, busy]);

  const stranded = strandedIn(puzzle).map(({ answer }) => answer);
  const run = async (): Promise<null> => {
    const words = await callAside('suggestLinks', {
      title: worksheet.name,
      placed: puzzle.entries.map(({ answer }) => answer),
      stranded: stranded.slice(0, MAX_ANSWERS),
      rules: puzzle.rules,
      audience: settings.audience,
    });
    claude.offer(({ linkingWords }) => ({ linkingWords: { ...linkingWords, [place]: words } }));
    return null;
  };
  const links = tried?.links.filter(({ brings }) => brings.some((answer) => stranded.includes(answer)));

  return (
    <>
      <Fold label="Link my left-out words">
        <ClaudeForm
          {...{ tools, run }}
          sends="the title, this puzzle's answers (not its clues)"
          action="Find linking words"
        />
      </Fold>
      {links?.length === 0 && <p role="status">None of Claude's words brings one in. Ask again, or set them apart.</p>}
      {links?.map((link) => (
        <p>
          <Button kind="link" busy={busy} press={() => work.start('Adding the word…', () => addWord(desk, link))}>
            Add “{link.answer}”
          </Button>{' '}
          to bring in {link.brings.join(', ')}.<small>Clue, by AI: {link.clue}</small>
        </p>
      ))}
    </>
  );
}
