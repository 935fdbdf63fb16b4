import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { generate } from '../../src/app/actions';
import type { ClueSource } from '../../src/app/clues/offers';
import { putClues } from '../../src/app/clues/put-clues';
import { placeOf } from '../../src/app/protocol';
import type { Receipt } from '../../src/app/receipt';
import { plural } from '../../src/base/plural';
import { type KindName, kindNamed } from '../../src/kinds/kinds';
import { giveAways } from '../../src/wordlist/check-rows';
import { Button, Choice } from '../controls';
import { host } from '../host';
import { Notice } from '../notice';
import type { Tools } from '../tools';
import { focusStep } from '../use-step';
import { AskForClues } from './ask-for-clues';
import { ClueRow } from './clue-row';
import { TranslationForm } from './translation-form';
import type { OpenReview } from './use-review';

interface Props {
  tools: Tools;
  review: OpenReview;
}

function sourceOptions(): [ClueSource | null, string][] {
  const options: [ClueSource | null, string, unknown][] = [
    [null, 'The best for each word', true],
    ['bank', 'Built-in English clues', true],
    ['emoji', 'Emoji', true],
    ['letters', 'Missing letters', true],
    ['translation', 'Translation', host.tabs],
    ['chatbot', 'Any chatbot', true],
    ['claude', 'Claude, with your API key', host.claude],
  ];
  return options.filter(([, , isHere]) => isHere).map(([source, label]) => [source, label]);
}

/** After the last clue comes the button that uses them. */
function toNextOnEnter(event: KeyboardEvent): void {
  const stops = [...document.querySelectorAll<HTMLElement>('.review .clue textarea, .review-buttons .primary')];
  const at = stops.indexOf(event.target as HTMLElement);
  if (event.key !== 'Enter' || event.isComposing || at < 0) return;
  event.preventDefault();
  stops[at + 1].focus();
}

/** A clue for each answer that lacks one, for the teacher to see before any goes into the list. */
export function ClueReview({ tools, review }: Props): JSX.Element {
  const { found, list, rows, source } = review;
  const change = tools.suggestions.changeReview.bind(null, placeOf(found.source));
  const close = (): void => {
    focusStep();
    change(() => ({ kit: null }));
  };
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.scrollIntoView({ block: 'nearest' });
    // The button that had the focus has gone. A teacher who is typing in their list must not lose it.
    if (document.hasFocus() && document.activeElement === document.body) heading.current?.focus();
  }, []);
  const notices = useMemo(() => giveAways(rows, [...list.entries, ...rows], list.rules), [rows]);
  const unknown = rows.filter(({ clue, offers: [first] }) => first?.source === 'letters' && clue === first.text).length;
  const isDoubted = rows.some(({ offers }) => offers.some((offer) => offer.source === 'bank' && !offer.isSure));
  const later = new Set(list.unclued.map(({ answer }) => answer)).size - rows.length;
  return (
    <section class="review" aria-label="Find clues">
      <div class="links">
        <h2 ref={heading} tabIndex={-1}>
          Clues for {plural(rows.length, 'word')}
        </h2>
        <Button kind="link" press={close}>
          Back
        </Button>
      </div>
      {later > 0 && <small>For the other {later}, press Find clues again afterwards.</small>}
      <Choice
        label="Clues from"
        value={source}
        change={(it) => change(() => ({ source: it }))}
        options={sourceOptions()}
      />
      {source === null && unknown > 0 && (
        <Notice>
          {isDoubted
            ? 'Your words may not be English, so missing letters are the clue for'
            : 'No clue was found, so missing letters are the clue for'}{' '}
          {plural(unknown, 'word')}. You can type a clue, or choose {host.tabs && 'Translation or '}Any chatbot above.{' '}
          {isDoubted && (
            <Button kind="link" press={() => change(() => ({ source: 'bank' }))}>
              My words are English: use the built-in clues
            </Button>
          )}
        </Notice>
      )}
      {source === 'translation' && <TranslationForm {...{ tools, review }} />}
      {(source === 'chatbot' || source === 'claude') && <AskForClues {...{ tools, review }} writer={source} />}
      <ul onKeyDown={toNextOnEnter}>
        {rows.map((row) => (
          <ClueRow
            key={row.answer}
            row={row}
            notices={notices.filter(({ answer }) => answer === row.answer)}
            choose={(text) => change(({ chosen }) => ({ chosen: new Map(chosen).set(row.answer, text) }))}
          />
        ))}
      </ul>
    </section>
  );
}

export function ReviewButtons({
  tools: { desk, work, busy, suggestions },
  review: { found, rows },
  kind,
}: Props & { kind: KindName }): JSX.Element {
  const put = async (): Promise<Receipt> => {
    const clues = new Map(rows.map(({ answer, clue }) => [answer, clue.trim()]));
    const receipt = await putClues(desk, found, clues);
    // The review then stays open, with the words that still have no clue.
    if (receipt.partFailure) return receipt;
    suggestions.changeReview(placeOf(found.source), () => ({ kit: null }));
    return receipt;
  };
  const putAndGenerate = async (): Promise<Receipt> => {
    const receipt = await put();
    if (receipt.partFailure) return receipt;
    return generate(desk, kindNamed(kind).needs === 'clues' ? kind : 'crossword').then(
      ({ text }) => ({ ...receipt, text: `${receipt.text} ${text}` }),
      ({ message }) => ({ ...receipt, partFailure: message }),
    );
  };
  // These take the place of Find clues, and must not get the second half of a double click on that.
  const dropSecondClick = (event: MouseEvent): unknown => event.detail > 1 && event.stopPropagation();
  return (
    <div class="review-buttons" onClickCapture={dropSecondClick}>
      <Button kind="primary" busy={busy} press={() => work.start('Making the crossword…', putAndGenerate)}>
        Use these clues
      </Button>
      <Button kind="link" busy={busy} press={() => work.start('Putting them in…', put)}>
        Save the clues, but make no puzzle
      </Button>
    </div>
  );
}
