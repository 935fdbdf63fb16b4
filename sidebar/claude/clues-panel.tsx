import type { JSX } from 'preact';
import { clueFill, unclued } from '../../src/app/claude/fills';
import { MAX_SUGGESTED } from '../../src/app/claude/requests';
import { type FoundList, placeOf } from '../../src/app/protocol';
import type { Receipt } from '../../src/app/receipt';
import { excerpt } from '../../src/base/excerpt';
import { MAX_TITLE_LENGTH } from '../../src/base/limits';
import { plural } from '../../src/base/plural';
import type { WordList } from '../../src/wordlist/word-list';
import { Fold } from '../controls';
import { callAside } from '../server';
import type { Tools } from '../tools';
import { type ClueOffer, ClueOffers } from '../words/clue-offers';
import { ClaudeForm } from './claude-form';
import type { SuggestedClue } from './use-claude';

export function CluesPanel({ tools, found, list }: { tools: Tools; found: FoundList; list: WordList }): JSX.Element {
  const { settings, claude } = tools;
  const place = placeOf(found.source);
  const suggested = claude.offers.clues[place] ?? [];
  const suggest = (made: SuggestedClue[]): void =>
    claude.offer(({ clues }) => ({ clues: { ...clues, [place]: made } }));
  const missing = unclued(list);
  const open = missing.flatMap(({ answer, sourceRow }) =>
    suggested
      .filter((it) => it.answer === answer)
      .slice(0, 1)
      .map((it) => ({ ...it, sourceRow })),
  );
  const offers = open.map(
    ({ answer, clue, wanted, sourceRow }): ClueOffer => ({
      label: `${answer}: ${clue}`,
      fill: clueFill(found.table, list, sourceRow, clue),
      wanted,
    }),
  );
  const setOffers = (changed: ClueOffer[]): void => suggest(changed.map(({ wanted }, i) => ({ ...open[i], wanted })));
  const rows = missing.slice(0, MAX_SUGGESTED);

  const run = async (): Promise<Receipt> => {
    const [title, { rules }] = [excerpt(list.title || found.sheetName, MAX_TITLE_LENGTH), list];
    const clues = await callAside('suggestClues', {
      title,
      rules,
      audience: settings.audience,
      answers: rows.map(({ answer }) => answer),
    });
    const made = rows.flatMap(({ answer }, i) => {
      const clue = clues[i];
      return clue === null ? [] : [{ answer, clue, wanted: true }];
    });
    suggest(made);
    const lacking = missing.length - made.length;
    const rest = lacking > 0 ? ` ${plural(lacking, 'answer')} still to clue: ask again afterwards.` : '';
    return { text: `Claude wrote ${plural(made.length, 'clue')} for “${found.sheetName}”.${rest}` };
  };

  return (
    <>
      {rows.length > 0 && (
        <Fold label="Write the missing clues">
          <ClaudeForm
            {...{ tools, run }}
            sends={`the title, ${plural(rows.length, 'answer')} without a clue`}
            action="Suggest clues"
          />
        </Fold>
      )}
      {offers.length > 0 && <ClueOffers {...{ tools, place, offers, setOffers }} heading="Written by AI." />}
    </>
  );
}
