import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chatbotRequest, MAX_REPLY_LENGTH, readChatbotReply } from '../../src/app/clues/chatbot';
import { type Audience, LEVELS } from '../../src/app/clues/requests';
import type { Commission } from '../../src/app/clues/suggestions';
import type { Receipt } from '../../src/app/receipt';
import { Button, Choice, TextBox } from '../controls';
import { host } from '../host';
import { copyText } from '../print/clipboard';
import type { Tools } from '../tools';
import { ClaudeForm } from './claude-form';

export type Writer = 'chatbot' | 'claude';

interface Props<T> {
  tools: Tools;
  /** Absent if the form is to offer the choice. */
  writer?: Writer;
  /** What the request holds, beside the choices in this form. */
  sends: string;
  /** The label of Claude's button. */
  action: string;
  commission(): Commission<T>;
  /** The server makes the same commission, since only it has the key. */
  askClaude(): Promise<T>;
  take(result: T, isStopped: boolean): Promise<Receipt | null>;
  children?: ComponentChildren;
}

/** Asks an AI for words or clues: any chatbot by copy and paste, or Claude with the teacher's key. */
export function WriterForm<T>(props: Props<T>): JSX.Element {
  const { tools, sends, action, askClaude, take, children } = props;
  const [chosen, setChosen] = useState<Writer>('chatbot');
  const { audience } = tools.settings;
  const change = (changed: Partial<Audience>): void => tools.change({ audience: { ...audience, ...changed } });
  const run = async (isStopped: () => boolean): Promise<Receipt | null> => take(await askClaude(), isStopped());
  return (
    <div class="asking-form">
      {children}
      <div class="row">
        <Choice
          label="Pupils"
          value={audience.level}
          change={(level) => change({ level })}
          options={LEVELS.map((level) => [level, level[0].toUpperCase() + level.slice(1)])}
        />
        <Choice
          label="Clues"
          value={audience.difficulty}
          change={(difficulty) => change({ difficulty })}
          options={[
            ['direct', 'Easy'],
            ['moderate', 'Medium'],
            ['oblique', 'Hard'],
          ]}
        />
      </div>
      {!props.writer && host.claude && (
        <Choice
          label="Written by"
          value={chosen}
          change={setChosen}
          options={[
            ['chatbot', 'Any chatbot'],
            ['claude', 'Claude, with your API key'],
          ]}
        />
      )}
      {(props.writer ?? chosen) === 'claude' ? (
        <ClaudeForm {...{ tools, sends, action, run }} />
      ) : (
        <ChatbotForm {...props} />
      )}
    </div>
  );
}

function ChatbotForm<T>({ tools: { work, waiting }, sends, commission, take }: Props<T>): JSX.Element {
  const [reply, setReply] = useState('');
  const copy = (): Promise<void> =>
    work.start('Copying…', async () => {
      copyText(chatbotRequest(commission().prompt));
      return { text: 'The request is copied. Paste it into a chatbot, and copy its reply.' };
    });
  // Nobody types a reply, so it is read as soon as it is there. One that cannot be read stays, to be mended.
  const use = (text: string): void => {
    setReply(text);
    if (!text.trim()) return;
    waiting.start('Reading…', async () => {
      const result = commission().check(readChatbotReply(text));
      setReply('');
      return take(result, false);
    });
  };
  return (
    <>
      <Button press={copy}>Copy the request</Button>
      <small>It has {sends}, and the choices above. Paste it into any chatbot.</small>
      <TextBox label="Paste the chatbot’s reply here" value={reply} change={use} max={MAX_REPLY_LENGTH} />
    </>
  );
}
