// A random term, against a markbook that shares no code with Interlock's.

import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { typeInto } from '../../dev/sheets/workbook';
import { showSet } from '../../src/app/set-actions';
import { seededRandom } from '../../src/base/random';
import { copyOf, tab } from '../support/addon';
import {
  ALL_RIGHT,
  addClassList,
  allBut,
  ask,
  collect,
  linksOf,
  resultsIn,
  send,
  sharedAnimals,
} from '../support/homework';

const PUPILS = ['Ana', 'Ben', 'Cy', 'Dee'];
const WORDS = Object.values(ALL_RIGHT);
const MEANINGS = { 90: 90, '17/20': 85, '8/10': 80, away: 'away', 150: undefined, '': undefined };

class Term {
  constructor(standIn, assignments, random) {
    Object.assign(this, { standIn, assignments, random });
    this.notes = 0;
  }

  static async start(seed) {
    const { standIn, desk, link } = await sharedAnimals(undefined, { className: '7A' });
    addClassList(
      standIn,
      PUPILS.map((name) => [name, '7A']),
    );
    const setId = desk.view.set.id;
    const pupils = () => Object.fromEntries(PUPILS.map((name) => [name, { tries: [], mark: '', note: '' }]));
    const assignments = [{ name: 'Unit 4 7A results', link, isTest: false, pupils: pupils() }];
    const term = new Term(standIn, assignments, seededRandom(seed));
    term.setTest = async () => {
      await showSet(desk, setId);
      const [exam] = await linksOf(desk, { className: '7A', asTest: true });
      assignments.push({ name: 'Unit 4 7A test results', link: exam, isTest: true, pupils: pupils() });
    };
    return term;
  }

  copy() {
    return new Term(copyOf(this.standIn), structuredClone(this.assignments), this.random);
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  handIn() {
    const { link, pupils } = this.assignments.at(-1);
    const [name, missed] = [this.pick(PUPILS), WORDS.filter(() => this.random() < 0.4)];
    this.standIn.world.trouble.daysAhead += 0.01;
    send(this.standIn, link, name, allBut(...missed));
    pupils[name].tries.push(Math.round((100 * (WORDS.length - missed.length)) / WORDS.length));
  }

  /** As a teacher finds them: by the name and the heading that they can see. */
  cellOf({ name }, pupil, heading) {
    const sheet = this.standIn.world.book.sheets.find((each) => each.name === name);
    const lines = Array.from(sheet?.cells ?? [], (line = []) => Array.from(line, (cell) => cell?.display));
    const col = lines.find((line) => line.includes(heading))?.indexOf(heading);
    return { sheet, row: lines.findLastIndex((line) => line.includes(pupil)), col };
  }

  type() {
    const [assignment, pupil, isMark] = [this.pick(this.assignments), this.pick(PUPILS), this.random() < 0.7];
    const { sheet, row, col } = this.cellOf(assignment, pupil, isMark ? 'Your mark' : 'Note');
    if (row < 0) return;
    const text = isMark ? this.pick(Object.keys(MEANINGS)) : `note ${++this.notes}`;
    typeInto(sheet, row, col, text);
    assignment.pupils[pupil][isMark ? 'mark' : 'note'] = text;
  }

  rearrange() {
    const { world } = this.standIn;
    const name = this.pick(['Marks', 'Pupils', ...this.assignments.map((each) => each.name)]);
    if (!tab(this.standIn, name)) return;
    ACTIONS.activate(world, tab(this.standIn, name).id);
    const col = Math.floor(this.random() * 6);
    ACTIONS.select(world, { row: 0, col, rows: 1, cols: 1 });
    if (this.random() < 0.5) ACTIONS.sort(world, this.pick([1, -1]));
    else ACTIONS.insertColumn(world, col);
    ACTIONS.activate(world, world.book.sheets[0].id);
  }

  /** Collects, while the teacher types before one call, and Google kills the run at another. */
  collect(typeAt, killAt) {
    const { standIn } = this;
    standIn.beforeCall = (count) => count === typeAt && this.type();
    standIn.world.trouble.killAtCall = killAt;
    try {
      collect(standIn);
    } catch (error) {
      if (killAt === null) throw error;
    }
    standIn.beforeCall = () => {};
  }

  check(label) {
    const { notices, questions } = collect(this.standIn);
    const resultOf = ({ isTest }, { tries, mark }) =>
      `${MEANINGS[mark] ?? (isTest ? tries.at(-1) : tries.toSorted((a, b) => b - a)[0]) ?? ''}`;
    const begun = this.assignments.filter(({ pupils }) => PUPILS.some((name) => pupils[name].tries.length > 0));
    const byName = (rows) => rows.toSorted((a, b) => a.Name.localeCompare(b.Name));
    const seen = begun.map((assignment) => {
      const column = (row) => Object.keys(row).find((key) => key.includes(assignment.isTest ? 'Test' : 'Practice'));
      const marks = byName(resultsIn(this.standIn, 'Marks')).map((row) => row[column(row)]);
      const rows = byName(resultsIn(this.standIn, assignment.name));
      return rows.map((row, i) => [row.Name, row.Percent, marks[i], row['Your mark'], row.Note]);
    });
    const wanted = begun.map((assignment) =>
      Object.entries(assignment.pupils).map(([name, own]) => {
        const result = resultOf(assignment, own);
        return [name, result, result, own.mark, own.note];
      }),
    );
    expect([label, notices, questions, seen]).toEqual([label, [], [], wanted]);
  }

  async run(weeks) {
    for (let week = 1; week <= weeks; week++) {
      if (week === weeks / 2) await this.setTest();
      for (let i = 0; i < 5; i++) this[this.pick(['handIn', 'type', 'rearrange'])]();
      this.collect(Math.ceil(this.random() * 90), this.pick([null, Math.ceil(this.random() * 120)]));
      if (this.random() < 0.7) this.check(`week ${week}`);
    }
    this.check('at the end');
  }
}

test.each(['a', 'b', 'c', 'd'])('through term %s, every tab agrees with what was handed in and typed', async (seed) => {
  await (await Term.start(seed)).run(16);
});

test('at each call of one Collect, the teacher may type and Google may kill the run', async () => {
  const term = await Term.start('each call');
  await term.run(4);
  for (const action of ['handIn', 'rearrange', 'type', 'handIn', 'rearrange', 'type']) term[action]();
  const whole = term.copy();
  ask(whole.standIn, 'collect', { pasted: '' });
  expect(whole.standIn.calls.filter((call) => call === 'Range.setValues').length).toBeGreaterThan(4);
  for (let call = 1; call <= whole.standIn.calls.length; call++) {
    // After a getter, a kill leaves what it would have left at that getter.
    const isAfterGetter = whole.standIn.calls[call - 2]?.includes('.get');
    for (const killAt of isAfterGetter ? [null] : [null, call]) {
      const copy = term.copy();
      copy.collect(call, killAt);
      copy.check(`call ${call}, killed at ${killAt}`);
    }
  }
});
