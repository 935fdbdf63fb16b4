import type { PrintJob } from '../../src/app/print-job';
import { printRunOf } from '../../src/app/print-run';
import type { CheckResult, Replies } from '../../src/app/protocol';
import { type Puzzle, worksheetOf } from '../../src/kinds/kinds';
import { cluesOf } from '../../src/worksheet/worksheet';
import { deliver } from '../deliver';
import { practiceFile } from '../hand-out/practice-sheet';
import { faultOfLink } from '../homework/try-link';
import { wordFile } from '../print/media';
import { typeset } from '../print/typeset';
import { call } from '../server';

type Finding = Omit<CheckResult, 'claim'>;

const WORKS: Finding = { verdict: 'works', remark: '' };

async function channel(): Promise<Finding> {
  // As large as a class set, and with all that `google.script.run` is said to change.
  const sent = { z: null, a: [null, 'é // \u2028 😀 </script>'], long: 'x'.repeat(1000000) };
  const start = performance.now();
  if (JSON.stringify(await call('echo', sent)) !== JSON.stringify(sent)) throw new Error('The reply differs.');
  return { verdict: 'works', remark: `1 MB each way in ${Math.round(performance.now() - start)} ms` };
}

function storage(): Finding {
  localStorage.setItem('interlock-check', 'kept');
  localStorage.removeItem('interlock-check');
  return WORKS;
}

async function classLinks(link: Replies['runChecks']['link']): Promise<Finding> {
  if (!link) return { verdict: 'confirm', remark: 'they are not set up, and a Marketplace install has none' };
  const fault = await faultOfLink(link.url, link.version);
  if (fault) throw new Error(fault);
  return fault === null
    ? {
        verdict: 'confirm',
        remark: `if they are for your school alone, ${link.url} should ask a pupil’s name, and then show a crossword`,
      }
    : { verdict: 'works', remark: `you can try ${link.url}` };
}

function jobOf(puzzle: Puzzle): PrintJob {
  return { run: printRunOf([puzzle]), options: { paper: 'a4', parts: 'both', largePrint: false }, remarks: [] };
}

async function download(puzzle: Puzzle): Promise<Finding> {
  const { file } = await typeset(jobOf(puzzle));
  const { link } = await deliver(await file(), 'download', []);
  return { verdict: 'confirm', remark: `“${link?.text}” should be among your downloads, and show a crossword` };
}

async function asDoc(puzzle: Puzzle): Promise<Finding> {
  const { link } = await deliver(await wordFile(jobOf(puzzle)), 'drive', []);
  const remark = `${link?.url} should have square cells and two columns of clues on one page, and the key on the next`;
  return { verdict: 'confirm', remark };
}

async function asSheet(puzzle: Puzzle): Promise<Finding> {
  const worksheet = worksheetOf(puzzle);
  const { link } = await deliver(await practiceFile([worksheet]), 'drive', []);
  const [{ number, direction, squares }] = cluesOf(worksheet);
  const typed = squares.map(({ solution }) => solution.toLowerCase()).join('');
  const remark = `in ${link?.url}, “${typed}” at ${number} ${direction} should turn green, be ticked and score 1`;
  return { verdict: 'confirm', remark };
}

/** Runs the server's checks and then the sidebar's, and reports each as it ends. */
export async function runChecks(report: (result: CheckResult) => void): Promise<void> {
  const check = async (claim: string, run: () => Finding | Promise<Finding>): Promise<void> => {
    try {
      report({ claim, ...(await run()) });
    } catch (error) {
      report({ claim, verdict: 'fails', remark: (error as Error).message });
    }
  };
  let puzzle: Puzzle | null = null;
  let link: Replies['runChecks']['link'] = null;
  await check('The sidebar and the spreadsheet can talk to each other', channel);
  await check('The spreadsheet’s own checks all finish', async () => {
    const reply = await call('runChecks', null);
    reply.results.forEach(report);
    ({ puzzle, link } = reply);
    return WORKS;
  });
  await check('Class links open for a pupil', () => classLinks(link));
  await check('Play can keep its letters when it is closed', storage);
  const checkFile = (claim: string, make: (puzzle: Puzzle) => Promise<Finding>): Promise<void> =>
    check(claim, () => (puzzle ? make(puzzle) : { verdict: 'fails', remark: 'there was no puzzle to print' }));
  await checkFile('Drive turns a Word file into a Google Doc', asDoc);
  await checkFile('Drive turns a sheet that marks itself into a Google Sheet', asSheet);
  await checkFile('A PDF can be made and downloaded', download);
}
