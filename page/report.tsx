import type { JSX } from 'preact';
import type { Labelled, Report as ReportData } from '../src/worksheet/report';
import { rowLabelOf } from '../src/worksheet/report';

/** The first of `rows` holds the headings. */
export function Figures({ label, rows }: { label: string; rows: (string | number)[][] }): JSX.Element {
  const lines = rows.map((row, y) => <tr>{row.map((text) => (y ? <td dir="auto">{text}</td> : <th>{text}</th>))}</tr>);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="figures" aria-label={label} tabIndex={0}>
      <table>{lines}</table>
    </section>
  );
}

export const labelled = (lines: Labelled[]): JSX.Element[] =>
  lines.map(([label, text]) => (
    <p>
      <b>{label}:</b> {text}
    </p>
  ));

export function Report({ headline, tips, remarks, answers, facts, footnote }: ReportData): JSX.Element {
  const headings = ['Clue', 'Answer', 'Percent', 'Crossed (●) and given (◆) letters'];
  const help = answers.map(({ entry, label, percent, pattern }) => [label, entry.answer, `${percent}%`, pattern]);
  return (
    <article class="stack">
      <h2>{headline}</h2>
      {labelled(tips)}
      {remarks.map(({ heading, rows }) => [
        <h3>{heading}</h3>,
        labelled(rows.map((row) => [rowLabelOf(row), row.text])),
      ])}
      <h3>Help from crossings</h3>
      <Figures label="Help from crossings" rows={[headings, ...help]} />
      {labelled(facts)}
      <small>{footnote}</small>
    </article>
  );
}
