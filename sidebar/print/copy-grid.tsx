import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { levelsOf, printRunOf } from '../../src/app/print-run';
import type { Contents } from '../../src/app/protocol';
import type { Receipt } from '../../src/app/receipt';
import { worksheetAt } from '../../src/kinds/kinds';
import { gridImageOf } from '../../src/outputs/print/grid-image';
import { type Level, levelLabel } from '../../src/worksheet/levels';
import type { Worksheet } from '../../src/worksheet/worksheet';
import { Button, Choice } from '../controls';
import { footnoteOn } from '../deliver';
import { call } from '../server';
import type { PuzzleTools } from '../tools';
import { pngOf } from './canvas';
import { copyPicture } from './clipboard';
import { loadPdfWriter } from './print-kit';

/** In points: the width of a document's text. */
const WIDEST_PASTE = 450;

async function copyGrid(worksheet: Worksheet, isKey: boolean, setId: string): Promise<Receipt> {
  const page = gridImageOf(worksheet, isKey, (await loadPdfWriter()).measure);
  await copyPicture(await pngOf(page), Math.min(WIDEST_PASTE, page.width));
  await call('handOut', [setId]);
  const grid = worksheet.task === 'solve' ? 'the blank grid' : 'the grid, with answers written in';
  return { text: `Copied ${isKey ? 'the key' : grid}. Paste into your document.`, footnote: footnoteOn([setId]) };
}

interface Sheet {
  label: string;
  level: Level;
  draw(): Worksheet;
}

function sheetsOf({ puzzles, delivery: { task } }: Contents): Sheet[] {
  if (task !== 'solve')
    return printRunOf(puzzles, {}, task).sheets.map((sheet) => ({
      label: sheet.title,
      level: sheet.level,
      draw: () => sheet,
    }));
  const levels = levelsOf(puzzles[0]);
  return levels.flatMap((level) =>
    puzzles.map((puzzle) => {
      const label = [levels.length > 1 && levelLabel(level), puzzle.version !== null && `Version ${puzzle.version}`];
      return { level, label: label.filter(Boolean).join(', '), draw: () => worksheetAt(puzzle, level) };
    }),
  );
}

/** The grid alone, as a picture for a slide or for a document of the teacher's own. */
export function CopyGrid({ desk, work, busy, set, worksheet }: PuzzleTools): JSX.Element {
  const { task } = set.delivery;
  const sheets = useMemo(() => sheetsOf(set), [set.puzzles, task]);
  const [label, setLabel] = useState('');
  // It starts on the level that the tab shows.
  const chosen =
    sheets.find((sheet) => sheet.label === label) ?? sheets.find(({ level }) => level === worksheet.level) ?? sheets[0];
  const button = (name: string, isKey: boolean): JSX.Element => {
    const press = (): Promise<void> =>
      work.start('Getting it ready…', () =>
        desk.actOnSetAsShown((now) => {
          const fresh = sheetsOf(now);
          const sheet =
            fresh.find((each) => each.label === chosen.label) ??
            fresh.find(({ level }) => level === chosen.level) ??
            fresh[0];
          return copyGrid(sheet.draw(), isKey, now.id);
        }),
      );
    return (
      <Button kind="link" {...{ busy, press }}>
        {name}
      </Button>
    );
  };
  return (
    <>
      {sheets.length > 1 && (
        <Choice
          label="Which grid to copy"
          value={chosen.label}
          change={setLabel}
          options={sheets.map((each) => [each.label, each.label])}
        />
      )}
      <div class="links">
        <small>As a picture:</small>
        {button('Copy grid', false)}
        {button('Copy key', true)}
      </div>
    </>
  );
}
