import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Remark } from '../src/worksheet/report';
import { Button } from './controls';
import { Notice } from './notice';

export interface Fix {
  label: string;
  press(): void;
}

export interface RowNote extends Remark {
  fixes?: Fix[];
}

interface Props {
  heading: string;
  notes: RowNote[];
  /** Selects the row in the sheet, if the list is at hand. */
  show?(row: number): void;
  /** For what is as expected, and so needs no warning colour. */
  isCalm?: boolean;
  firstFew?: number;
}

/** Rows of the list, and what there is to say of each. */
export function RowNotes({ heading, notes, show, isCalm, firstFew = 2 }: Props): JSX.Element | null {
  const [all, setAll] = useState(false);
  if (notes.length === 0) return null;
  const content = (
    <>
      <b>{heading}</b>
      <ul>
        {notes.slice(0, all ? undefined : firstFew).map(({ sourceRow, text, fixes = [] }) => (
          <li>
            {show && (
              <Button kind="link" press={() => show(sourceRow)}>
                Row {sourceRow}
              </Button>
            )}{' '}
            {text}
            {fixes.map(({ label, press }, at) => [
              at === 0 ? ' ' : ' · ',
              <Button kind="link" press={press}>
                {label}
              </Button>,
            ])}
          </li>
        ))}
      </ul>
      {notes.length > firstFew && (
        <Button kind="link" press={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${notes.length}`}
        </Button>
      )}
    </>
  );
  return isCalm ? <div class="calm-notes">{content}</div> : <Notice>{content}</Notice>;
}
