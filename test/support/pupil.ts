// A pupil's steps, in the file or in a class link's frame.

import { handInsIn } from '../../src/app/homework/pasted-codes';
import { press } from './browser';
import { click } from './click';

const isSolving = (frame) => frame.locator('.pupil').waitFor();

export async function typeName(frame, name) {
  const field = frame.locator('form input');
  await field.fill(name);
  await field.page().keyboard.press('Enter');
}

export async function giveName(frame, name) {
  await typeName(frame, name);
  await isSolving(frame);
}

export async function carryOn(frame) {
  await click(frame.locator('.stacked .main'));
  await isSolving(frame);
}

export async function comeAs(frame, name) {
  await press(frame, 'I am someone else');
  await giveName(frame, name);
}

export async function changeTo(frame, name) {
  await click(frame.locator('.pupil'));
  await comeAs(frame, name);
}

export async function typeCorrection(frame, name) {
  await click(frame.locator('.pupil'));
  await press(frame, 'My name is spelt wrong');
  await typeName(frame, name);
}

export async function correctTo(frame, name) {
  await typeCorrection(frame, name);
  await isSolving(frame);
}

/** To a name that has work here, which the pupil says is theirs. */
export async function correctToOwn(frame, name) {
  await typeCorrection(frame, name);
  await press(frame, 'Yes');
  await isSolving(frame);
}

export async function pressHandIn(frame) {
  await click(frame.getByRole('button', { name: 'Hand in' }).last());
  await press(frame.getByRole('dialog', { name: 'Hand in' }), 'Hand in');
}

/** Reads the code that is on show, and closes its dialog. */
export async function takeCode(frame) {
  const [handIn] = handInsIn(await frame.locator('textarea').inputValue());
  await press(frame, 'Close');
  return handIn;
}

export async function codeFrom(frame) {
  await pressHandIn(frame);
  return takeCode(frame);
}

/** Fills the storage once, as the page of format 2 left it. */
export const withOldStorage = (items) => (page) =>
  page.addInitScript((all) => {
    for (const [key, value] of Object.entries(all))
      if (localStorage.getItem(key) === null) localStorage.setItem(key, value);
  }, items);

/** Progress as that page wrote it, with these letters in the first squares. */
export function oldProgress({ squares }, typed) {
  const letters = squares.map((_, i) => typed[i] ?? '');
  const checked = squares.map(() => '');
  return JSON.stringify({ letters, checked, revealed: [], seen: [], hints: 0, checks: 0, seconds: 40, gaveUpAt: null });
}
