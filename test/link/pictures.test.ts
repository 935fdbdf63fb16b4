import { expect, test } from 'vitest';
import { generate } from '../../src/app/actions';
import { tabs } from '../support/addon';
import { picture } from '../support/addon-pictures';
import { collect, resultsIn, sharedAnimals } from '../support/homework';
import { giveName, pressHandIn } from '../support/pupil';
import { addressesOf, openLink, typedIn } from './page';

test.each([
  [360, 640, 280],
  [360, 470, 200],
  [640, 360, 150],
])(
  'at %i x %i a link’s picture and square show above the keyboard, and its groups are marked',
  async (width, height, line) => {
    const withPictures = async (desk) => {
      const pictures = { sheep: picture(1), ship: picture(2) };
      await desk.change(() => desk.ports.call('savePictures', { place: desk.view.list.source.sheetId, pictures }));
      await generate(desk, null);
    };
    const rows = [
      ['Answer', 'Clue'],
      ['sh|ee|p', 'It eats grass and gives us wool'],
      ['sh|i|p', 'It takes people across the sea'],
    ];
    const { standIn, link } = await sharedAnimals(withPictures, { asTest: true }, rows);
    const address = (await addressesOf(standIn))(link);
    const { page, frame } = await openLink(address, { viewport: { width, height }, hasTouch: true, isMobile: true });
    await giveName(frame, 'Ana');
    await frame.getByRole('gridcell').first().tap();
    const answer = (await frame.locator('.clue-bar').innerText()).includes('wool') ? 'sheep' : 'ship';
    await page.keyboard.type(answer);
    const image = frame.locator('.clue-bar img');
    expect([await typedIn(frame), await image.evaluate(({ naturalWidth }) => naturalWidth)]).toEqual([
      answer.toUpperCase(),
      1,
    ]);
    const [inner, outer] = await Promise.all([image, frame.locator('.clue-bar p')].map((part) => part.boundingBox()));
    expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height);
    expect(inner.height).toBeGreaterThanOrEqual(48);
    for (const part of [image, frame.locator('.cursor')]) {
      const box = await part.boundingBox();
      expect(box.y + box.height).toBeLessThanOrEqual(line);
    }
    await pressHandIn(frame);
    await frame.locator('.medal').waitFor();
    collect(standIn);
    expect(
      resultsIn(
        standIn,
        tabs(standIn).find((name) => /results/.test(name)),
      )[0][answer],
    ).toBe('✓');
  },
);
