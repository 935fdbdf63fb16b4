import type { JSX } from 'preact';
import { footerRemark, printOptionsOf, quotedFooter, twoAPageRemark } from '../../src/app/print-job';
import { plural } from '../../src/base/plural';
import { PAPER_FIELDS, type PrintOptions } from '../../src/outputs/print/options';
import { Button, Choice, Fold } from '../controls';
import { Notice } from '../notice';
import { useSets } from '../set-list';
import { SetTicks } from '../set-ticks';
import type { PuzzleTools } from '../tools';
import { CopyGrid } from './copy-grid';
import { Logo } from './logo';
import { PaperFields } from './paper-fields';
import type { JobAndPages } from './use-printout';

interface Props {
  tools: PuzzleTools;
  /** Null until the pages have been set. */
  made: JobAndPages | null;
  keyOnly: boolean;
  setKeyOnly(keyOnly: boolean): void;
}

const PARTS_IN_FORCE = { both: '', puzzle: 'files have no key', key: 'files have only the key' };

/** One fold, whose label says what is in force. Whatever could not be done as asked is said outside it. */
export function PaperOptions({ tools, made, keyOnly, setKeyOnly }: Props): JSX.Element {
  const { changeDelivery, view, set, booklet } = tools;
  const {
    footer = '',
    keepsFooter,
    twoAPage,
    ...others
  } = printOptionsOf(view.preferences, set.delivery, keyOnly ? 'key' : undefined);
  const setParts = (parts: PrintOptions['parts']): void => {
    setKeyOnly(parts === 'key');
    if (parts !== 'key') changeDelivery({ withKey: parts === 'both' });
  };
  const ticked = Object.entries(PAPER_FIELDS).filter(
    ([name, { fold }]) => fold && others[name as keyof typeof others] === true,
  );
  const tooLarge = made && !booklet.isOn ? twoAPageRemark(made.job, made) : '';
  const leak = made ? footerRemark(made.job) : '';
  const inForce = [
    PARTS_IN_FORCE[others.parts],
    booklet.isOn && `booklet of ${plural(booklet.ids.length, 'puzzle')}`,
    twoAPage && !booklet.isOn && !tooLarge && 'two on a page',
    ...ticked.map(([, { label }]) => label.toLowerCase()),
    others.nameLine === false && 'no line for the name',
    others.logo && 'logo',
    footer && `footer ${quotedFooter(footer)}`,
  ].filter(Boolean);
  return (
    <div class="folds stack">
      <Fold label="More" hint={inForce.length > 0 ? <b>Now: {inForce.join(', ')}</b> : 'paper size, logo, booklet…'}>
        <Choice
          label="A PDF or Word file has"
          value={others.parts}
          change={setParts}
          options={[
            ['both', 'The puzzle and the key'],
            ['puzzle', 'Only the puzzle'],
            ['key', 'Only the key'],
          ]}
        />
        <PaperFields tools={tools} fold="more" />
        <Logo {...tools} />
        <BookletTicks {...tools} />
        <CopyGrid {...tools} />
      </Fold>
      {tooLarge && <Notice>{tooLarge}</Notice>}
      {leak && (
        <Notice>
          {leak}{' '}
          <Button kind="link" press={() => changeDelivery({ keptFooter: keepsFooter ? '' : footer })}>
            {keepsFooter ? 'Do not print it' : 'Print it anyway'}
          </Button>
        </Notice>
      )}
      {booklet.isOn && made && made.job.remarks.length > 0 && <small>{made.job.remarks.join(' ')}</small>}
    </div>
  );
}

function BookletTicks(tools: PuzzleTools): JSX.Element {
  const { ids, setIds, isOn } = tools.booklet;
  const { sets, more } = useSets(tools);
  if (!sets || (sets.length < 2 && !more && !isOn))
    return <small>{sets ? 'When you have made more puzzles, tick them here for a booklet.' : 'Looking…'}</small>;
  return (
    <fieldset>
      <legend>Tick puzzles for a booklet. They print in that order.</legend>
      <SetTicks {...{ sets, ids, setIds }} isNumbered={isOn} />
      {more}
      <div class="links">
        <Button kind="link" press={() => setIds(sets.map(({ id }) => id).reverse())}>
          Tick {more ? 'these' : 'all'}, oldest first
        </Button>
        {isOn && (
          <Button kind="link" press={() => setIds([tools.set.id])}>
            No booklet
          </Button>
        )}
      </div>
    </fieldset>
  );
}
