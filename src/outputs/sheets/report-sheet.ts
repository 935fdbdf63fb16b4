import type { AnswerHelp, Labelled } from '../../worksheet/report';
import { rowLabelOf } from '../../worksheet/report';
import type { Worksheet } from '../../worksheet/worksheet';
import { type CellStyle, HEADING, type SheetPlan, TITLE } from './plan';
import { Planner } from './planner';

const COLUMNS = [
  { count: 2, width: 200 },
  { count: 3, width: 64 },
  { count: 1, width: 330 },
];
const COLUMN_COUNT = 6;
const WEAK: Partial<CellStyle> = { fill: '#fce8b2' };

/** Each list of remarks has a part of its own, between the summary and the help. */
const PARTS = { title: 0, summary: 1, remarks: 2, help: 20, facts: 21 };

export function planReportSheet({ name, report }: Worksheet): SheetPlan {
  const page = new Planner(COLUMNS, false);
  const section = (part: number, heading: string, fill: () => void): void =>
    page.part(part, () => {
      page.plan.underlined.push({ row: page.nextRow, col: 1, rows: 1, cols: COLUMN_COUNT });
      page.put(page.nextRow, 1, heading, HEADING);
      fill();
    });
  page.part(PARTS.title, () => page.paragraphs(1, 1, COLUMN_COUNT, [`Interlock report: ${name}`], TITLE));
  page.part(PARTS.summary, () => labelled(page, [['Your puzzle', report.headline], ...report.tips]));
  report.remarks.forEach(({ heading, rows }, i) => {
    const lines = rows.map((row): Labelled => [rowLabelOf(row), row.text]);
    section(PARTS.remarks + i, heading, () => labelled(page, lines));
  });
  section(PARTS.help, 'Help from crossings', () => answerTable(page, report.answers));
  section(PARTS.facts, 'About this grid', () => labelled(page, [...report.facts, ['', report.footnote]]));
  return page.plan;
}

function labelled(page: Planner, rows: Labelled[]): void {
  const top = page.nextRow;
  rows.forEach(([label], i) => {
    page.put(top + i, 1, label, { bold: true });
  });
  page.paragraphs(
    top,
    2,
    COLUMN_COUNT - 1,
    rows.map(([, text]) => text),
  );
}

function answerTable(page: Planner, answers: AnswerHelp[]): void {
  const addRow = (texts: string[], style: Partial<CellStyle>): void => {
    const row = page.nextRow;
    texts.forEach((text, i) => {
      page.put(row, 1 + i, text, { ...style, wrap: true, align: i >= 2 && i <= 4 ? 'center' : 'start' });
    });
  };
  const legend = answers.some(({ given }) => given > 0) ? 'Crossed (●) and given (◆) letters' : 'Crossed letters (●)';
  addRow(['Clue', 'Answer', 'Length', 'Crossed', 'Percent', legend], { bold: true, fill: '#f1f3f4' });
  for (const { entry, label, given, percent, pattern, weak } of answers) {
    const figures = [String(entry.cells.length), `${entry.crossed}${given ? ` + ${given}` : ''}`, `${percent}%`];
    addRow([label, entry.answer, ...figures, pattern], weak ? WEAK : {});
  }
}
