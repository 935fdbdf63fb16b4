// The teacher's lists, and what this window has open. A change shows here at once, and is stored by `save`.

import * as v from 'valibot';
import { PicturesByList } from '../../src/app/pictures/by-list';
import { excerpt } from '../../src/base/excerpt';
import { Refusal } from '../../src/base/refusal';
import { namesApart } from '../names-apart';
import { change, read, readAll, write } from '../store';
import { answersOf, Content, isEmpty, NO_CONTENT } from './content';

export const LIST_FORMAT = 4;
export const StoredList = v.object({
  format: v.literal(LIST_FORMAT),
  id: v.number(),
  revision: v.number(),
  content: Content,
});
const Opened = v.object({ listId: v.number(), setId: v.nullable(v.string()) });

export interface List {
  id: number;
  content: Content;
  /** As this window last read or wrote it. Any other in storage was written by another window. */
  revision: number;
}

/** Later ones are larger, and two windows do not hit on the same. */
const newId = (): number => Date.now() * 1000 + (crypto.getRandomValues(new Uint16Array(1))[0] % 1000);

function firstAnswers(content: Content): string {
  return excerpt(answersOf(content).slice(0, 5).join(', ') || content.draft.text.trim() || 'A list', 40);
}

export class Shelf {
  private readonly lists = new Set<List>();
  private readonly unsaved = new Set<List>();
  private saving: Promise<void> = Promise.resolve();
  list = this.add();
  setId: string | null = null;
  /** What has happened since the last refresh, which shows it. */
  readonly news: string[] = [];

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** The oldest first. An empty one does not count. */
  all(): List[] {
    return [...this.lists].filter(({ content }) => !isEmpty(content)).sort((a, b) => a.id - b.id);
  }

  withId(id?: number): List | undefined {
    return this.all().find((list) => list.id === id);
  }

  labels(): Map<List, string> {
    return namesApart(this.all(), ({ content }) => content.name || firstAnswers(content));
  }

  /** An empty list, which is not stored until something is put in it. With the id of a deleted list, it is that one. */
  add(id = Math.max(newId(), ...[...this.lists].map((list) => list.id + 1))): List {
    const list = [...this.lists].find((each) => each.id === id) ?? { id, content: NO_CONTENT, revision: 0 };
    this.lists.add(list);
    return list;
  }

  put(list: List, content: Content): void {
    list.content = content;
    this.unsaved.add(list);
  }

  /** A reload comes back to it. A new window starts where the latest one was. */
  goTo(list = this.add(), setId: string | null = null): Promise<void> {
    this.list = list;
    this.setId = setId;
    const place = { listId: list.id, setId };
    // Safari allows only so many of these in a few seconds.
    if (JSON.stringify(history.state) !== JSON.stringify(place)) history.replaceState(place, '');
    return write('place', Opened, place);
  }

  async goBack(): Promise<void> {
    const [last] = await Promise.all([read('place', Opened), this.exchange()]);
    const place = v.is(Opened, history.state) ? history.state : last;
    await this.goTo(this.withId(place?.listId) ?? this.list, place?.setId);
  }

  /** Stores this window's changes and takes in those of others. Gives the lists that they have changed. */
  async exchange(): Promise<List[]> {
    await this.save();
    return (await readAll('list:', StoredList)).flatMap(({ id, revision, content }) => {
      const list = this.add(id);
      return revision <= list.revision || this.unsaved.has(list) ? [] : Object.assign(list, { revision, content });
    });
  }

  save(): Promise<void> {
    this.saving = this.saving.then(async () => {
      for (const list of this.unsaved) await this.store(list).catch(() => this.keepBoth(list));
    });
    return this.saving;
  }

  private async store(list: List): Promise<void> {
    const { id, content, revision } = list;
    await change(`list:${id}`, StoredList, (stored) => {
      if (stored && stored.revision !== revision) throw new Refusal('Changed elsewhere');
      return { format: LIST_FORMAT, id, revision: revision + 1, content } as const;
    });
    list.revision = revision + 1;
    if (list.content === content) this.unsaved.delete(list);
  }

  private async keepBoth(list: List): Promise<void> {
    const oldId = list.id;
    list.id = newId();
    for (const part of ['choices', 'pictures'])
      await write(`${part}:${list.id}`, v.any(), await read(`${part}:${oldId}`, v.any()));
    if (list === this.list) await this.goTo(list);
    this.news.push('This list was also changed in another window. Both are kept, under “Your lists”.');
    await this.store(list);
  }

  /** Gives a function that brings it back. */
  async delete(list: List): Promise<() => Promise<unknown>> {
    const { content } = list;
    const key = `pictures:${list.id}`;
    const pictures = await read(key, PicturesByList);
    this.put(list, NO_CONTENT);
    await Promise.all([this.goTo(), write(key, PicturesByList)]);
    return () => {
      this.put(list, content);
      return Promise.all([this.goTo(list), write(key, PicturesByList, pictures)]);
    };
  }
}
