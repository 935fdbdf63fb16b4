import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isEnglish } from '../../src/app/clues/offers';
import { TRANSLATED_LANGUAGES, translations } from '../../src/app/clues/translation';
import { languageOfAnswers } from '../../src/app/emoji/offers';
import { placeOf } from '../../src/app/protocol';
import type { Receipt } from '../../src/app/receipt';
import { plural } from '../../src/base/plural';
import { Refusal } from '../../src/base/refusal';
import { languageOfLocale } from '../../src/languages/languages';
import { headingLanguages } from '../../src/wordlist/language-in';
import { Button, Choice } from '../controls';
import { callAside } from '../server';
import type { Tools } from '../tools';
import type { OpenReview } from './use-review';

/** Either is "" where nothing tells. Google guesses a single word's language badly, so the teacher is then asked. */
function likelyLanguages({ found, list, kit }: OpenReview): { from: string; to: string } {
  const named = headingLanguages(list);
  const to = named?.clue ?? languageOfLocale(found.locale);
  if (isEnglish(list, kit.bank, kit.emoji)) return { from: 'en', to: to === 'en' ? '' : to };
  const from = named?.answer ?? languageOfAnswers(list, kit.emoji).dictionary.language;
  return { from: from === to ? '' : from, to };
}

function languageOptions(): [string, string][] {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const named = TRANSLATED_LANGUAGES.map((code): [string, string] => [code, names.of(code) as string]);
  return [['', 'Choose…'], ...named.sort(([, a], [, b]) => a.localeCompare(b))];
}

export function TranslationForm({
  tools: { suggestions, waiting },
  review,
}: {
  tools: Tools;
  review: OpenReview;
}): JSX.Element {
  const { found, list, rows } = review;
  const [languages, setLanguages] = useState(() => likelyLanguages(review));
  const [options] = useState(languageOptions);
  const { from, to } = languages;
  const run = async (isStopped: () => boolean): Promise<Receipt | null> => {
    if (!from || !to || from === to) throw new Refusal('Choose the language of your words, and another for the clues.');
    const answers = rows.map(({ answer }) => answer);
    let count = 0;
    for await (const clues of translations(callAside, answers, languages, list.rules)) {
      if (isStopped()) return null;
      suggestions.receive(placeOf(found.source), 'translation', clues);
      count += clues.filter(([, texts]) => texts.length > 0).length;
    }
    const rest =
      count < rows.length ? ` For ${rows.length - count} more, the translation looks too much like the word.` : '';
    return { text: `Translated ${plural(count, 'word')}. Check each one.${rest}` };
  };
  return (
    <div class="asking-form">
      <div class="row">
        <Choice
          label="My words are in"
          value={from}
          change={(it) => setLanguages({ from: it, to })}
          options={options}
        />
        <Choice label="Clues in" value={to} change={(it) => setLanguages({ from, to: it })} options={options} />
      </div>
      <small>This sends the {plural(rows.length, 'word')} to Google Translate, and nothing else.</small>
      <Button busy={waiting.status !== null} press={() => waiting.start('Translating…', run)}>
        Translate
      </Button>
    </div>
  );
}
