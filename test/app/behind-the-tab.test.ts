import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { restyle } from '../../src/app/edit-actions';
import { findList, refresh, spreadsheetWith, stored, tab, write } from '../support/addon';
import { deskFor } from '../support/desk';
import { ANIMALS, example, puzzleFrom } from '../support/lists';

describe('a tick that is made before the sidebar has caught up', () => {
  async function tickingAfterOpening(name, hasStayed = true) {
    const standIn = spreadsheetWith(ANIMALS);
    for (const title of ['First', 'Second']) write(standIn, title, puzzleFrom(ANIMALS, { title }));
    const desk = deskFor(standIn);
    desk.ports.watch = () => () => hasStayed;
    await desk.refresh();
    ACTIONS.activate(standIn.world, tab(standIn, name).id);
    // A save that was asked for earlier must not take the tick with it.
    await Promise.all([desk.save(), desk.refresh(), restyle(desk, { classBlank: true }), desk.save()]);
    const styles = [stored(standIn, 'First'), stored(standIn, 'Second'), refresh(standIn).preferences.settings];
    return { desk, ticked: styles.map(({ style }) => style.classBlank) };
  }

  test('alters neither puzzle, nor the next one, if another puzzle was open by then', async () => {
    const { desk, ticked } = await tickingAfterOpening('First');
    expect(ticked).toEqual([false, false, false]);
    expect(desk.receipt).toEqual({ text: expect.stringMatching(/showing “Second”.*for “First”/), isFailure: true });
  });

  test.each([
    ['another of its own tabs was open', 'Second key', true],
    ['the other puzzle may have been opened afterwards', 'First', false],
  ])('is for the puzzle on show if %s', async (_, name, hasStayed) => {
    expect((await tickingAfterOpening(name, hasStayed)).ticked).toEqual([false, true, true]);
  });

  test('alters neither list if another list was open by then', async () => {
    const standIn = spreadsheetWith(ANIMALS);
    const desk = deskFor(standIn);
    await desk.refresh();
    ACTIONS.addTab(standIn.world, { name: 'Space', rows: example('solar-system') });
    await Promise.all([desk.refresh(), desk.chooseForList(desk.view.list, { keepAccents: true })]);
    expect(desk.receipt?.text).toMatch(/showing “Unit 4”.*for “Space”/);
    expect(findList(standIn).choices.keepAccents).toBe(false);
    ACTIONS.activate(standIn.world, 1);
    expect(findList(standIn).choices.keepAccents).toBe(false);
  });
});
