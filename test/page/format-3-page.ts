import { fromJson } from '../../src/app/saved-json';
import { puzzleSeen } from '../support/format-3';
import { openPage, savePuzzle } from './open-page';

/** The page, in a browser that has these records. Each is `{key, value}`, and a Map is `{mapEntries}`. */
export const pageWith = (records) =>
  openPage((blank) =>
    blank.addInitScript((json) => {
      const request = indexedDB.open('interlock');
      // Only a browser with no database gets this, so a reload finds what the page has stored since.
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore('records');
        const revived = JSON.parse(json, (_, value) => (value?.mapEntries ? new Map(value.mapEntries) : value));
        for (const { key, value } of revived) store.put(value, key);
      };
      request.onsuccess = () => request.result.close();
    }, JSON.stringify(records)),
  );

/** The puzzle on show, by way of its saved file. */
export async function puzzlesOn(page) {
  const { bytes } = await savePuzzle(page);
  return fromJson([JSON.parse(bytes.toString())].flat()).map(puzzleSeen);
}
