import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { clueFill } from '../../src/app/claude/fills';
import { type Dictionaries, dictionariesOf, emojiOffers, needingEmoji } from '../../src/app/emoji/offers';
import { type FoundList, placeOf } from '../../src/app/protocol';
import { plural } from '../../src/base/plural';
import type { WordList } from '../../src/wordlist/word-list';
import { unpack } from '../bytes';
import { Fold } from '../controls';
import type { Tools } from '../tools';
import { type ClueOffer, ClueOffers } from './clue-offers';

/** The build puts it here. */
declare const EMOJI_WORDS: string;

let unpacked: Promise<Dictionaries> | undefined;

interface Props {
  tools: Tools;
  found: FoundList;
  list: WordList;
}

export function EmojiPanel({ tools, found: { table, source }, list }: Props): JSX.Element | null {
  const [dictionaries, setDictionaries] = useState<Dictionaries>();
  // By answer, so that the offers can follow the list and still keep what the teacher has pressed.
  const [pressed, setPressed] = useState(new Map<string, ClueOffer>());
  const isNeeded = useMemo(() => needingEmoji(table, list).length > 0, [table, list]);
  useEffect(() => {
    if (!isNeeded) return;
    unpacked ??= unpack(EMOJI_WORDS).json().then(dictionariesOf);
    unpacked.then(setDictionaries, tools.work.fail);
  }, [isNeeded]);
  const possible = useMemo(
    () => (dictionaries && isNeeded ? emojiOffers(table, list, dictionaries) : []),
    [dictionaries, table, list],
  );
  if (possible.length === 0) return null;

  const offers = possible.map(({ sourceRow, answer, choices, isSure }): ClueOffer => {
    const last = pressed.get(answer);
    const isStillOffered = last && choices.includes(last.fill.text);
    const fill = clueFill(table, list, sourceRow, isStillOffered ? last.fill.text : choices[0]);
    return { label: answer, choices, fill, wanted: isStillOffered ? last.wanted : isSure };
  });
  const setOffers = (changed: ClueOffer[]): void => {
    const touched = changed.filter((offer) => !offers.includes(offer));
    setPressed(new Map([...pressed, ...touched.map((offer) => [offer.label, offer] as const)]));
  };
  return (
    <Fold label={`Use emoji as clues for ${plural(offers.length, 'word')}`}>
      <ClueOffers {...{ tools, offers, setOffers }} place={placeOf(source)} heading="Press an emoji to choose it." />
    </Fold>
  );
}
