// Gives a list's answers their pictures. Each action is for the list that was on show when it was asked for, takes
// its turn at once, so that a Generate pressed next has the pictures, and can be undone.

import { excerpt, firstFew } from '../../base/excerpt';
import type { Picture } from '../../base/picture';
import { plural } from '../../base/plural';
import { Refusal } from '../../base/refusal';
import { pictureKey } from '../../wordlist/picture-key';
import type { Desk } from '../desk';
import { readForNext } from '../found-list';
import { type FoundList, placeOf, type View } from '../protocol';
import type { Receipt } from '../receipt';
import { answersFor, answersIn } from './file-names';
import { FILE_FAULTS } from './shrinking';
import type { UnmatchedPicture } from './unused';

export interface PictureFile {
  name: string;
  picture: Picture;
}

export interface FaultyFile {
  name: string;
  fault: keyof typeof FILE_FAULTS;
}

/** By answer. Null takes its picture away. */
type Changes = Map<string, Picture | null>;

const MOST_NAMED = { answers: 4, files: 10 };
const LONGEST_NAME = 40;

export function pictureFor({ table }: FoundList, answer: string): Picture | null {
  // Not by indexing, since "constructor" is an answer and also something that every object has.
  const key = pictureKey(answer);
  return Object.entries(table.pictures ?? {}).find(([each]) => each === key)?.[1] ?? null;
}

/** `changesTo` is given the list as it now is, if that is still on show. Gives what would undo the changes. */
function save(
  desk: Desk,
  found: FoundList,
  changesTo: (now: FoundList) => Promise<Changes> | Changes,
): Promise<Changes> {
  const place = placeOf(found.source);
  return desk.change(async () => {
    const { list } = desk.view as View;
    const now = typeof list !== 'string' && placeOf(list.source) === place ? list : found;
    const changes = [...(await changesTo(now))];
    const pictures = Object.fromEntries(changes.map(([answer, picture]) => [pictureKey(answer), picture]));
    if (changes.length > 0) {
      const { listId, samples, stride } = desk.identify(now).choices;
      const own = { id: now.picturesId ?? listId, samples, stride };
      await desk.ports.call('savePictures', { place, list: own, pictures });
    }
    return new Map(changes.map(([answer]) => [answer, pictureFor(now, answer)]));
  });
}

/** Another list may be on show by the time that a receipt is read. */
function inList({ sheetName }: FoundList): string {
  return sheetName && ` in “${sheetName}”`;
}

function undoing(desk: Desk, found: FoundList, before: Changes): Receipt['undo'] {
  return async () => {
    await save(desk, found, () => before);
    return { text: `The pictures${inList(found)} are the same as before.` };
  };
}

/** Null takes the answer's picture away. */
export async function givePicture(
  desk: Desk,
  found: FoundList,
  answer: string,
  picture: Picture | null,
): Promise<Receipt> {
  const before = await save(desk, found, () => new Map([[answer, picture]]));
  const verb = !picture ? 'Removed the' : before.get(answer) ? 'Replaced the' : 'Added a';
  return { text: `${verb} picture for ${answer}${inList(found)}.`, undo: undoing(desk, found, before) };
}

export async function movePicture(
  desk: Desk,
  found: FoundList,
  { key, picture }: UnmatchedPicture,
  answer: string,
): Promise<Receipt> {
  const changes: Changes = new Map([[answer, picture]]);
  // Its old answer may still be on the tab, outside the rows that are selected.
  if (!found.source.block) changes.set(key, null);
  const before = await save(desk, found, () => changes);
  return { text: `Gave the picture to ${answer}${inList(found)}.`, undo: undoing(desk, found, before) };
}

/** For pictures that are stored already, by answer. */
export async function givePictures(desk: Desk, found: FoundList, pictures: Map<string, Picture>): Promise<Receipt> {
  const before = await save(desk, found, () => pictures);
  return {
    text: `Added ${plural(pictures.size, 'picture')}${inList(found)}.`,
    undo: undoing(desk, found, before),
  };
}

export function faultsText(files: FaultyFile[]): string {
  return Object.entries(FILE_FAULTS)
    .flatMap(([fault, cause]) => {
      const names = files.filter((file) => file.fault === fault).map(({ name }) => `“${excerpt(name, LONGEST_NAME)}”`);
      return names.length > 0
        ? `${firstFew(names, MOST_NAMED.files)} ${names.length > 1 ? 'are' : 'is'} ${cause}.`
        : [];
    })
    .join(' ');
}

/** Gives each file to the answer that it is named after. `unnamed` are the others, which the teacher is to place. */
export async function addPictures(
  desk: Desk,
  found: FoundList,
  reading: Promise<(PictureFile | FaultyFile)[]>,
): Promise<{ receipt: Receipt; unnamed: PictureFile[] }> {
  let unnamed: PictureFile[] = [];
  // Answers may have been typed since the list was last read. If this fails, so does the saving, which says why.
  desk.refresh().catch(() => {});
  const before = await save(desk, found, async (now) => {
    const answers = answersIn(readForNext(now, true));
    if (answers.length === 0)
      throw new Refusal('The list has no answers yet. Type them first, then add their pictures.');
    const files = (await reading).filter((file): file is PictureFile => 'picture' in file);
    const names = files.map(({ name }) => name);
    const chosen = answersFor(names, answers);
    unnamed = files.filter((_, i) => chosen[i] === null);
    return new Map(chosen.flatMap((answer, i) => (answer === null ? [] : [[answer, files[i].picture]])));
  });

  const said = (verb: string, isReplaced: boolean): string => {
    const answers = [...before].filter(([, old]) => (old !== null) === isReplaced).map(([answer]) => answer);
    const noun = answers.length > 1 ? 'pictures' : 'picture';
    return answers.length > 0
      ? `${verb} the ${noun} for ${firstFew(answers, MOST_NAMED.answers)}${inList(found)}.`
      : '';
  };
  const faults = faultsText((await reading).filter((file): file is FaultyFile => 'fault' in file));
  const asking =
    unnamed.length > 1 ? `Choose the answers for ${unnamed.length} pictures.` : 'Choose the answer for 1 picture.';
  const text = [said('Added', false), said('Replaced', true), unnamed.length > 0 && asking].filter(Boolean).join(' ');
  const undo = before.size > 0 ? undoing(desk, found, before) : undefined;
  return { receipt: text ? { text, undo, partFailure: faults } : { text: faults, isFailure: true }, unnamed };
}
