import { useRef, useState } from 'preact/hooks';
import type { Desk } from '../../src/app/desk';
import { askHomework } from '../../src/app/homework/actions';
import type { Edit, Homework, HomeworkAction } from '../../src/app/homework/requests';
import type { Receipt } from '../../src/app/receipt';
import type { PastedClassList } from '../results/class-list';
import type { Work } from '../use-work';

export interface HomeworkTools {
  /** As it was last seen, or null if it has not been asked for. */
  homework: Homework | null;
  setHomework(homework: Homework): void;
  /** Asks for it again, without making anything wait. */
  lookAtHomework(): void;
  /** Whether the teacher may have selected another row than `homework` has. */
  isLooking: boolean;
  /** For a button. The receipt has `done`, and then whatever the server remarks. */
  changeHomework(label: string, action: HomeworkAction, done?: string): Promise<void>;
  /** The same, with Undo. `then` runs only if the edit was made. */
  editMarkbook(edit: Edit, done: string, then?: () => void): Promise<void>;
  /** What is in the boxes under Results. It is kept here, to outlast a visit to another step. */
  pastedCodes: string;
  setPastedCodes(text: string): void;
  pastedClassList: PastedClassList | null;
  setPastedClassList(list: PastedClassList | null): void;
}

export function useHomework(desk: Desk, work: Work): HomeworkTools {
  const [homework, show] = useState<Homework | null>(null);
  const [looks, setLooks] = useState(0);
  const [pastedCodes, setPastedCodes] = useState('');
  const [pastedClassList, setPastedClassList] = useState<PastedClassList | null>(null);
  // Replies can overtake each other.
  const latest = useRef(0);
  const setHomework = (reply: Homework): void => {
    if (reply.now >= latest.current) show(reply);
    latest.current = Math.max(latest.current, reply.now);
  };
  const ask = async (action: HomeworkAction, done = ''): Promise<Receipt> => {
    const reply = await askHomework(desk, action);
    setHomework(reply);
    return { text: [done, ...reply.remarks].join(' ').trim() };
  };
  return {
    homework,
    setHomework,
    isLooking: looks > 0,
    pastedCodes,
    setPastedCodes,
    pastedClassList,
    setPastedClassList,
    lookAtHomework: () => {
      setLooks((count) => count + 1);
      ask({ do: 'look' })
        .then((receipt) => receipt.text && desk.tell(receipt), work.fail)
        .then(() => setLooks((count) => count - 1));
    },
    changeHomework: (label, action, done) =>
      work.start(label, async () => {
        const receipt = await ask(action, done);
        return receipt.text ? receipt : undefined;
      }),
    editMarkbook: (edit, done, then) =>
      work.start('Saving…', async () => {
        const id = desk.ports.newId();
        const receipt = await ask({ do: 'edit', id, edit }, done);
        then?.();
        return { ...receipt, undo: () => ask({ do: 'undo', id }, 'That is undone.') };
      }),
  };
}
