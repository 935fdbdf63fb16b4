// The add-on's records and replies name a picture by its id alone, which keeps them small, and screens need its data.

import { firstFew } from '../base/excerpt';
import { picturesIn, withoutPictureData, withPictureData } from '../base/picture';
import {
  type Call,
  type Endpoint,
  type OpenSet,
  PICTURES_A_TRIP,
  type Replies,
  type Request,
  type View,
} from './protocol';

export const PICTURES_TAB = 'Interlock pictures';
const MOST_NAMED = 6;
const MAY_BRING_PICTURES: Endpoint[] = ['writeSet', 'saveSettings'];

export function missingPicturesText(answers: string[]): string {
  return (
    `Pictures are missing for ${firstFew([...new Set(answers)], MOST_NAMED)}, because the hidden tab “${PICTURES_TAB}” was ` +
    'deleted or changed. Bring it back with Undo or File > Version history, or add them again in the Words step.'
  );
}

/** Wraps the way to the server. It fetches each picture's data once, and sends only the data that the server lacks. */
export function carryingPictures(send: Call): Call {
  const dataById: Record<string, string> = {};
  const stored = new Set<string>();
  let told = '';

  function remember(onServer: Record<string, string>): void {
    Object.assign(dataById, onServer);
    for (const id of Object.keys(onServer)) stored.add(id);
  }

  async function fetchData(ids: string[]): Promise<void> {
    for (let from = 0; from < ids.length; from += PICTURES_A_TRIP)
      remember(await send('pictureData', ids.slice(from, from + PICTURES_A_TRIP)));
  }

  /** A list says what it lacks only once, as its rows then show it. */
  function viewWithout(view: View, missing: string[]): View {
    const [{ value }, { answers }] = [withoutMissing(view, missing), withoutMissing(view.list, missing)];
    const set = view.set && setWithout(view.set, missing);
    const isNews = answers.length > 0 && told !== `${answers}` && !set?.typingProblems.length;
    told = `${answers}`;
    // A missing logo stays, with no data, so that the teacher is told of it when they print.
    const { preferences } = view;
    return { ...value, preferences, set, news: [...view.news, ...(isNews ? [missingPicturesText(answers)] : [])] };
  }

  return async <E extends Endpoint>(endpoint: E, request: Request<E>): Promise<Replies[E]> => {
    const brought = picturesIn(request).filter(
      ({ id }) => endpoint === 'savePictures' || (MAY_BRING_PICTURES.includes(endpoint) && !stored.has(id)),
    );
    const pictures = Object.fromEntries(brought.flatMap(({ id, data }) => (data ? [[id, data]] : [])));
    const reply = await send(endpoint, withDataOnce(withoutPictureData(request), pictures));
    remember(pictures);
    // The remark may be that a picture has gone from the server, so the next change brings them all.
    if (endpoint === 'writeSet' && (reply as Replies['writeSet'])?.remarks.length) stored.clear();

    const lacking = (): string[] => picturesIn(reply).flatMap(({ id }) => (dataById[id] ? [] : id));
    await fetchData(lacking());
    const [whole, missing] = [withPictureData(reply, dataById), lacking()];
    if (missing.length === 0) return whole;
    if (endpoint === 'refresh') return viewWithout(whole as View, missing) as Replies[E];
    if (endpoint === 'openSet') return setWithout(whole as OpenSet, missing) as Replies[E];
    return withoutMissing(whole, missing).value;
  };
}

/** A copy of the value. Forty versions of a puzzle have the same picture, and only the first brings its data. */
function withDataOnce<T>(value: T, dataById: Record<string, string>): T {
  const unsent = new Map(Object.entries(dataById));
  if (unsent.size === 0) return value;
  return JSON.parse(JSON.stringify(value), (_, part) => {
    const data = unsent.get(part?.id);
    return data && unsent.delete(part.id) ? { ...part, data } : part;
  });
}

function setWithout(set: OpenSet, missing: string[]): OpenSet {
  const { value, answers } = withoutMissing(set, missing);
  if (answers.length > 0) value.typingProblems.push(missingPicturesText(answers));
  return value;
}

/** A copy of the value without these pictures, and the answers that had them. */
function withoutMissing<T>(value: T, ids: string[]): { value: T; answers: string[] } {
  const answers: string[] = [];
  const copy = JSON.parse(JSON.stringify(value), function (key, part) {
    if (!ids.includes(part?.id)) return part;
    answers.push(typeof this.answer === 'string' ? this.answer : key);
  });
  return { value: copy, answers };
}
