import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type ClassListReading, classIn, nameIn, proposeColumns, proposeRows } from '../../src/app/homework/class-list';
import type { Homework } from '../../src/app/homework/requests';
import { type Match, matchesOf } from '../../src/app/homework/same-pupils';
import { firstFew } from '../../src/base/excerpt';
import { MAX_PUPILS } from '../../src/base/limits';
import { plural } from '../../src/base/plural';
import { tableOfText } from '../../src/files/table-of-text';
import { nameKey } from '../../src/play/names';
import { type Line, linesOf } from '../../src/wordlist/lines';
import { Button, Choice, TextBox } from '../controls';
import { ClassField } from '../homework/class-field';
import { failureOf } from '../server';
import type { Tools } from '../tools';
import { MarkedTable, type Side } from '../words/marked-table';
import { pupilOptions } from './pupil-options';

interface Props {
  tools: Tools;
  homework: Homework;
}

/** A list that is not added yet, with what the teacher has said about it so far. */
export interface PastedClassList {
  text: string;
  reading?: ClassListReading;
  typedClass?: string;
  /** By a line's key. */
  ticks?: Record<string, boolean>;
  /** Who each row is, by `keyOf`. */
  chosen?: Record<string, Match['sameAs']>;
}

/** The rows of what was pasted, or why it cannot be read. */
function linesIn(text: string): Line[] | string {
  try {
    const lines = linesOf(tableOfText(text));
    return lines.length > MAX_PUPILS ? `Paste up to ${MAX_PUPILS} rows at a time.` : lines;
  } catch (error) {
    return failureOf(error).text;
  }
}

export function AddClassList(props: Props): JSX.Element {
  const { pastedClassList: list, setPastedClassList: setList } = props.tools;
  const text = list?.text ?? '';
  const lines = useMemo(() => linesIn(text), [text]);
  return (
    <div class="stack">
      <TextBox label="Paste the list’s cells" value={text} change={(typed) => setList({ text: typed })} />
      {typeof lines === 'string' ? (
        <p class="box">{lines}</p>
      ) : (
        list && lines.length > 0 && <Question key={text} {...props} {...{ list, lines }} />
      )}
    </div>
  );
}

const keyOf = ({ name, className }: Match['row']): string => `${name}|${className}`;

/** Such as "28 pupils in 7A, 1 pupil in 7B". */
function countsOf(matches: Match[]): string {
  const classes = matches.map(({ row }) => row.className);
  const counts = [...new Map(classes.reverse().map((name) => [nameKey(name), name]))].map(([key, name]) => {
    const count = classes.filter((other) => nameKey(other) === key).length;
    return `${plural(count, 'pupil')} in ${name || 'no class'}`;
  });
  return firstFew(counts.reverse(), 8);
}

function Question({ tools, homework, list, lines }: Props & { list: PastedClassList; lines: Line[] }): JSX.Element {
  const { typedClass = '', ticks = {}, chosen = {} } = list;
  const change = (changed: Partial<PastedClassList>): void => tools.setPastedClassList({ ...list, ...changed });
  const reading = useMemo(() => list.reading ?? proposeColumns(lines), [list.reading]);
  const box = useRef<HTMLFieldSetElement>(null);
  // Its button is at its foot. This waits until the browser has scrolled to the paste.
  useEffect(() => box.current?.scrollIntoView({ block: 'end' }), []);
  const tick = (key: string, isOn: boolean): void => change({ ticks: { ...ticks, [key]: isOn } });
  const proposed = useMemo(() => proposeRows(lines, reading), [reading]);
  const used = lines.filter((line) => nameKey(nameIn(line, reading)) && (ticks[line.key] ?? proposed.includes(line)));
  const rows = used.map((line) => ({
    name: nameIn(line, reading),
    className: classIn(line, reading) || typedClass.trim(),
  }));
  const matches = useMemo(() => matchesOf(rows, homework.pupils), [JSON.stringify([rows, homework.pupils])]);
  const sameAsOf = ({ row, sameAs }: Match): Match['sameAs'] => ({ [keyOf(row)]: sameAs, ...chosen })[keyOf(row)];
  const leftOut = lines.filter((line) => !used.includes(line)).map(({ row }) => `${row}`);

  const marked: Record<Side, number[]> = { answer: reading.names, clue: reading.className };
  const press = (column: number, side: Side): void => {
    const [names, className] = [reading.names, reading.className].map((own) => own.filter((other) => other !== column));
    const added = marked[side].includes(column) ? [] : [column];
    change({ reading: side === 'answer' ? { names: [...names, ...added], className } : { names, className: added } });
  };
  const add = (): Promise<void> => {
    const pupils = matches.map((match) => ({ ...match.row, sameAs: sameAsOf(match) }));
    const done = (): void => tools.setPastedClassList(null);
    return tools.editMarkbook({ kind: 'add pupils', pupils }, `Added the list: ${countsOf(matches)}.`, done);
  };
  return (
    <fieldset class="list-question" ref={box}>
      <legend>Are the right names and classes marked?</legend>
      <MarkedTable
        {...{ lines, marked, press }}
        labels={{ answer: 'Name', clue: 'Class' }}
        shown={lines}
        ticked={lines}
        isUsed={(line) => used.includes(line)}
        tickRow={tick}
      />
      {used.some((line) => !classIn(line, reading)) && (
        <ClassField
          label="Their class"
          homework={homework}
          value={typedClass}
          change={(typed) => change({ typedClass: typed })}
        />
      )}
      <p role="status" dir="auto">
        <b>{countsOf(matches) || 'Press Name above the names'}.</b>{' '}
        {firstFew(
          rows.map(({ name }) => name),
          2,
        )}
        {leftOut.length > 0 && <small>Rows left out: {firstFew(leftOut, 8)}</small>}
      </p>
      {matches
        .filter(({ candidates }) => candidates.length > 0)
        .map((match) => (
          <Choice
            label={`Who is ${match.row.name}?`}
            value={sameAsOf(match)}
            change={(id) => change({ chosen: { ...chosen, [keyOf(match.row)]: id } })}
            options={[[null, 'A new pupil'], ...pupilOptions(match.candidates, match.row.className)]}
          />
        ))}
      <Button kind="primary" busy={tools.busy || rows.length === 0} press={add}>
        Yes, add them
      </Button>
    </fieldset>
  );
}
