import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { DEFAULT_CHOICES } from '../../src/app/choices';
import { MAX_SUGGESTED, MAX_THEME_LENGTH, type ThemeRequest, type Written } from '../../src/app/clues/requests';
import { themedList } from '../../src/app/clues/suggestions';
import { languageOf } from '../../src/app/found-list';
import type { FoundList, View } from '../../src/app/protocol';
import { plural } from '../../src/base/plural';
import { Refusal } from '../../src/base/refusal';
import { LetterRules } from '../../src/wordlist/letters';
import { Button, Fold, NumberField, TextField } from '../controls';
import { call, callAside } from '../server';
import type { Tools } from '../tools';
import { WriterForm } from './writer-form';

const USUAL_COUNT = 20;
const AI_NOTE = 'Written by AI. Check every answer and clue before you use them.';

export function ThemePanel({ found, ...tools }: Tools & { found: FoundList | null }): JSX.Element {
  const { desk, view, work, settings, suggestions } = tools;
  const [theme, setTheme] = useState('');
  const [wanted, setWanted] = useState<number | null>(USUAL_COUNT);
  const choices = found?.choices ?? DEFAULT_CHOICES;
  const count = wanted ?? USUAL_COUNT;

  const add = ({ title: name, entries: pairs, asked }: Written & { asked: number }): Promise<void> =>
    work.start('Adding the list…', async () => {
      await desk.change(() =>
        call('addList', {
          name,
          rows: [['Answer', 'Clue', AI_NOTE], ...pairs.map(({ answer, clue }) => [answer, clue])],
        }),
      );
      suggestions.change(() => ({ themedList: null }));
      // It was written in the language that was chosen here.
      const [{ list }, { language, keepAccents }] = [desk.view as View, choices];
      if (typeof list !== 'string' && (language || keepAccents))
        await desk.chooseForList(list, { language, keepAccents });
      const short =
        pairs.length < asked ? `You asked for ${asked} words, and only ${pairs.length} could be used. ` : '';
      return {
        text: `${short}A new list has ${plural(pairs.length, 'answer')} by AI. Check them, then press Generate.`,
      };
    });

  const request = (): ThemeRequest => {
    if (!theme.trim()) throw new Refusal('Type a theme first.');
    const language = languageOf(choices, view.preferences.locale);
    const rules = v.parse(LetterRules, { keepAccents: choices.keepAccents, language });
    return { theme, count, audience: settings.audience, rules };
  };
  const take = async (reply: Written, isStopped: boolean): Promise<null> => {
    const written = { ...reply, asked: count };
    suggestions.change(() => ({ themedList: written }));
    if (!isStopped) await add(written);
    return null;
  };
  const waiting = suggestions.themedList;

  return (
    <Fold label="Write a list with AI">
      <WriterForm
        {...{ tools, take }}
        sends="the theme"
        action="Write the list"
        commission={() => themedList(request())}
        askClaude={async () => callAside('suggestList', request())}
      >
        <TextField label="Theme" hint="Volcanoes" max={MAX_THEME_LENGTH} value={theme} change={setTheme} />
        <NumberField
          label="Number of words"
          hint={`${USUAL_COUNT}`}
          min={2}
          max={MAX_SUGGESTED}
          value={wanted}
          change={setWanted}
        />
      </WriterForm>
      {waiting && (
        <Button busy={work.status !== null} press={() => add(waiting)}>
          Add the list that was written
        </Button>
      )}
    </Fold>
  );
}
