import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type CluesRequest, MAX_SUGGESTED } from '../../src/app/clues/requests';
import { missingClues } from '../../src/app/clues/suggestions';
import { placeOf } from '../../src/app/protocol';
import type { Receipt } from '../../src/app/receipt';
import { excerpt } from '../../src/base/excerpt';
import { MAX_TITLE_LENGTH } from '../../src/base/limits';
import { plural } from '../../src/base/plural';
import { Refusal } from '../../src/base/refusal';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/languages/languages';
import { headingLanguages } from '../../src/wordlist/language-in';
import { Choice } from '../controls';
import { callAside } from '../server';
import type { Tools } from '../tools';
import type { OpenReview } from './use-review';
import { type Writer, WriterForm } from './writer-form';

export function AskForClues({
  tools,
  review,
  writer,
}: {
  tools: Tools;
  review: OpenReview;
  writer: Writer;
}): JSX.Element {
  const { found, list, rows, received } = review;
  const [language, setLanguage] = useState(headingLanguages(list)?.clue ?? list.rules.language);
  const all = rows.map(({ answer }) => answer);
  const lacking = all.filter((answer) => !received[writer]?.has(answer));
  // Once all have a clue, asking again gives each another.
  const answers = (lacking.length > 0 ? lacking : all).slice(0, MAX_SUGGESTED);
  const request: CluesRequest = {
    title: excerpt(list.title || found.sheetName, MAX_TITLE_LENGTH),
    rules: list.rules,
    audience: tools.settings.audience,
    language,
    answers,
  };
  // A chatbot's reply may be to a request that was copied earlier, for other words of the list.
  const replyTo = writer === 'chatbot' ? all : answers;
  const take = async (clues: string[][]): Promise<Receipt> => {
    const written = replyTo.flatMap((answer, i): [string, string[]][] =>
      clues[i].length > 0 ? [[answer, clues[i]]] : [],
    );
    if (written.length === 0) throw new Refusal('This reply has no clue for your words that can be used. Ask again.');
    tools.suggestions.receive(placeOf(found.source), writer, written);
    const left = lacking.filter((answer) => !written.some(([other]) => other === answer)).length;
    const rest = left > 0 ? ` ${left} more got no good clue. You can ask again for those.` : '';
    return { text: `It gave clues for ${plural(written.length, 'word')}. Check each one.${rest}` };
  };
  return (
    <WriterForm
      {...{ tools, writer, take }}
      sends={`the title and ${plural(answers.length, 'word')}`}
      action="Suggest clues"
      commission={() => ({ ...missingClues({ ...request, answers: replyTo }), prompt: missingClues(request).prompt })}
      askClaude={() => callAside('suggestClues', request)}
    >
      <Choice
        label="Clues in"
        value={language}
        change={setLanguage}
        options={LANGUAGE_CODES.map((code) => [code, LANGUAGES[code].name])}
      />
    </WriterForm>
  );
}
