import { expect, test } from 'vitest';
import { callsToSheets } from '../../dev/bench/call-counts';
import { ACTIONS } from '../../dev/sheets/actions';
import { withoutPictureData } from '../../src/base/picture';
import { activeTab, copyOf, findList, refresh, server, spreadsheetWith, tab, tabs } from '../support/addon';
import { callFor, PETS, picture } from '../support/addon-pictures';
import { afterEachKill } from '../support/trouble';

const STORE = 'Interlock pictures';
const [CAT, DOG, HEN] = [1, 2, 3].map((number) => picture(number));
const save = (standIn, pictures, sheetId = 1) => server(standIn, 'savePictures', { place: sheetId, pictures });
const storedIds = (standIn) =>
  tab(standIn, STORE).cells.flatMap((line) => (line[0].display.startsWith('picture-') ? line[0].display : []));
const NOTHING_SHOWN = { shown: null, held: null };

test('a list’s pictures are stored once, go by id, cost no call to come back to, and survive a copy', async () => {
  const standIn = spreadsheetWith(PETS);
  findList(standIn);
  findList(standIn);
  const usual = callsToSheets(standIn).length;
  save(standIn, { cat: CAT, dog: DOG, hen: CAT });
  save(standIn, { dog: null, prototype: HEN });
  const pictures = { cat: CAT, hen: CAT, prototype: HEN };
  expect(findList(standIn).table.pictures).toEqual(withoutPictureData(pictures));
  expect(callsToSheets(standIn).length).toBe(usual);
  expect(storedIds(standIn)).toEqual([CAT.id, DOG.id, HEN.id]);
  expect([activeTab(standIn), tab(standIn, STORE).hidden]).toEqual(['Unit 4', true]);

  const copy = copyOf(standIn);
  copy.world.documentProperties = {};
  tab(copy, STORE).name = 'Renamed';
  const call = callFor(copy);
  for (const _ of [1, 2]) expect((await call('refresh', NOTHING_SHOWN)).list.table.pictures).toEqual(pictures);
  expect(call.trips.map(({ endpoint }) => endpoint)).toEqual(['refresh', 'pictureData', 'refresh']);

  ACTIONS.addTab(copy.world, { name: 'Unit 5', rows: PETS });
  expect(findList(copy).table.pictures).toBeUndefined();
  ACTIONS.activate(copy.world, tab(copy, 'Renamed').id);
  expect(refresh(copy).list).toMatch(/where Interlock keeps pictures/);
});

test('pictures in nearby rows are read in one call, and just those that were asked for are given', () => {
  const standIn = spreadsheetWith(PETS);
  const all = Array.from({ length: 60 }, (_, i) => picture(i));
  save(standIn, Object.fromEntries(all.map((each, i) => [`word${i}`, each])));
  const wanted = [0, 2, 20, 59].map((i) => all[i]);
  const ids = wanted.map(({ id }) => id);
  expect(server(standIn, 'pictureData', ids)).toEqual(Object.fromEntries(wanted.map(({ id, data }) => [id, data])));
  // The names, the first three, and the last.
  expect(standIn.calls.filter((name) => name === 'Range.getDisplayValues')).toHaveLength(3);
});

test('a teacher’s own tab of that name is left alone', () => {
  const standIn = spreadsheetWith(PETS);
  ACTIONS.addTab(standIn.world, { name: STORE, rows: PETS });
  const before = structuredClone(tab(standIn, STORE).cells);
  save(standIn, { cat: CAT });
  expect(tab(standIn, STORE).cells).toEqual(before);
  expect(server(standIn, 'pictureData', [CAT.id])).toEqual({ [CAT.id]: CAT.data });
});

test.each([{}, { cat: CAT }])('a kill at any call leaves the old pictures or the new, and can be made good', (old) => {
  const start = spreadsheetWith(PETS);
  if (old.cat) save(start, old);
  findList(start);
  const change = { cat: DOG, hen: HEN };
  const run = (standIn) => server(standIn, 'savePictures', { place: 1, pictures: change });
  const whole = copyOf(start);
  run(whole);
  for (const standIn of [...afterEachKill(start, run).map(([, killed]) => killed), whole]) {
    const { pictures = {} } = findList(standIn).table;
    expect(withoutPictureData([old, change])).toContainEqual(pictures);
    const ids = Object.values(pictures).map(({ id }) => id);
    expect(Object.keys(server(standIn, 'pictureData', ids))).toEqual(ids);
    save(standIn, change);
    expect(findList(standIn).table.pictures).toEqual(withoutPictureData(change));
    expect(tabs(standIn)).toEqual(['Unit 4', STORE]);
  }
});

test('without the tab, a list opens and says once what it lacks, and has it again after Undo', async () => {
  const standIn = spreadsheetWith(PETS);
  save(standIn, { cat: CAT, dog: DOG });
  const [store] = standIn.world.book.sheets.splice(1, 1);
  const call = callFor(standIn);
  const { list, news } = await call('refresh', NOTHING_SHOWN);
  expect(list.table.pictures).toEqual({});
  expect(news).toEqual([expect.stringMatching(/^Pictures are missing for cat, dog, because the hidden tab/)]);
  expect((await call('refresh', NOTHING_SHOWN)).news).toEqual([]);
  standIn.world.book.sheets.push(store);
  expect((await call('refresh', NOTHING_SHOWN)).list.table.pictures).toEqual({ cat: CAT, dog: DOG });
});
