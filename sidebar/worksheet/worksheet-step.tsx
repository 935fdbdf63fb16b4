import type { JSX } from 'preact';
import { pickOtherWords, tryAnother } from '../../src/app/actions';
import { isCrissCross, isFromList } from '../../src/kinds/kinds';
import { isWhite } from '../../src/worksheet/worksheet';
import { Button, Fold } from '../controls';
import { GridPicture } from '../grid-picture';
import { host } from '../host';
import { SetButtons } from '../set-buttons';
import type { PuzzleTools } from '../tools';
import { AddedWords, RefusedWords } from './added-words';
import { ChangeGrid } from './change-grid';
import { ChooseLetters } from './choose-letters';
import { EarlierLayouts } from './earlier-layouts';
import { OlderPuzzles } from './older-puzzles';
import { HiddenWordField, LanguageOffer, SameHelp, ShownLevel, StyleFields } from './style-fields';
import { UnplacedAnswers } from './unplaced-answers';
import { WordingNotes } from './wording-notes';

export function WorksheetStep(tools: PuzzleTools): JSX.Element {
  const { desk, work, busy, set, worksheet } = tools;
  const [puzzle] = set.puzzles;
  const [isSingle, fromList] = [set.puzzles.length === 1, isFromList(puzzle) ? puzzle : null];
  return (
    <>
      <div class="card">
        <GridPicture grid={puzzle} squares={worksheet.rows.flat().filter(isWhite)} />
        <p role="status">
          {worksheet.report.headline
            .split(/(\d+ × \d+)/)
            .map((part, i) => (i % 2 ? <span class="size">{part}</span> : part))}
          {puzzle.hiddenWord && ' It has a hidden word.'}
          {!isSingle && ` This is the first of ${set.puzzles.length} versions. The PDF and the web page have them all.`}
        </p>
      </div>
      {fromList && <UnplacedAnswers tools={tools} puzzle={fromList} />}
      {puzzle.kind === 'newspaper' && <RefusedWords {...tools} />}
      {isSingle && (
        <div class="buttons">
          <Button busy={busy} press={() => work.start('Trying another…', () => tryAnother(desk))}>
            {isCrissCross(puzzle) ? 'Try another layout' : 'Try another'}
          </Button>
          {fromList?.pickedFrom && set.source && (
            <Button busy={busy} press={() => work.start('Picking…', () => pickOtherWords(desk))}>
              Pick other words
            </Button>
          )}
        </div>
      )}
      {host.tabs && <OlderPuzzles {...tools} />}
      <StyleFields tools={tools} />
      <ShownLevel {...tools} />
      <SameHelp {...tools} />
      <LanguageOffer {...tools} />
      <WordingNotes {...set} />
      <div class="folds">
        {puzzle.kind === 'newspaper' && (
          <Fold label="Check the added words">
            <AddedWords {...tools} />
          </Fold>
        )}
        <Fold label="More" hint={fromList ? 'letters, versions, remove…' : 'letters, remove…'}>
          <h3>Help and style</h3>
          <StyleFields tools={tools} fold="more" />
          <HiddenWordField {...tools} />
          <Fold label="Choose letters to give">
            <ChooseLetters {...tools} />
          </Fold>
          <h3>Change or remove the puzzle</h3>
          {fromList && <ChangeGrid tools={tools} puzzle={fromList} />}
          {set.earlier.length > 0 && <EarlierLayouts {...tools} />}
          <SetButtons {...tools} />
        </Fold>
      </div>
    </>
  );
}
