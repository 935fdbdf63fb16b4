import { resolve } from 'node:path';
import type { Command, Option } from 'commander';
import * as v from 'valibot';
import { hiding, restyled, startClassSet } from '../app/changes';
import { dayOf, type ListForKind, listFor, startPuzzle } from '../app/generate';
import { lossesBetween } from '../app/losses';
import { answersIn } from '../app/pictures/file-names';
import { alikeLevelsText } from '../app/print-run';
import type { Bank } from '../bank/bank';
import { MAX_ANSWERS } from '../base/limits';
import { finishWithin } from '../base/making';
import { plural } from '../base/plural';
import { Refusal } from '../base/refusal';
import { isPuzzleFile } from '../files/file-bytes';
import type { PuzzleFile } from '../files/puzzles-of-file';
import { GRID_FIELDS } from '../kinds/from-list/options';
import { readWithEarlier } from '../kinds/from-list/revision';
import { shortfall } from '../kinds/from-list/versions';
import { isFromList, type KindName, kindNamed, type Puzzle } from '../kinds/kinds';
import { NEWSPAPER_FIELDS } from '../kinds/newspaper/options';
import type { LanguageCode } from '../languages/languages';
import { readList } from '../wordlist/read-list';
import type { Table, WordList } from '../wordlist/word-list';
import { Style } from '../worksheet/style';
import { foundClues, isInOtherLanguage, readBank } from './built-in-clues';
import { readListFile } from './list-file';
import { groupsNamed, type ListFlags, question, readingFrom, withoutOpenColumns, withSkippedRows } from './list-flags';
import { type OutputFlags, output, writeFile } from './output';
import { docxOf, pdfOf } from './paper';
import { readPictureFolder } from './picture-files';
import { readPuzzleFile } from './puzzle-file';

interface Flags extends OutputFlags, ListFlags, Partial<Style> {
  kind?: KindName;
  budget: number;
  seed?: string;
  steps?: number;
  today?: boolean;
  language?: LanguageCode;
  keepAccents?: boolean;
  dropArticles?: boolean;
  pick?: number;
  revise?: number;
  versions?: number;
  pickEach?: boolean;
  hiddenWord?: string;
  pictures?: string;
  sheet?: string;
}

/** Of every kind that is made from a list. */
export const LIST_FIELDS = { ...GRID_FIELDS, ...NEWSPAPER_FIELDS };

/** The flags that go into making a grid, which a saved puzzle already has. */
const MAKING_FLAGS = [
  ...Object.keys(LIST_FIELDS),
  'kind',
  'seed',
  'steps',
  'today',
  'keepAccents',
  'dropArticles',
  'answers',
  'words',
  'clues',
  'sentences',
  'options',
  'right',
  'rightFrom0',
  'skipRows',
  'useRows',
  'split',
  'sheet',
  'firstRow',
  'group',
  'pictures',
  'findClues',
  'pickEach',
];

const bankFor = (kind: KindName): Bank | undefined => (kindNamed(kind).usesBank ? readBank() : undefined);

function generate(kind: KindName, list: WordList | null, flags: Flags): Puzzle {
  const seed = flags.today ? dayOf(new Date()) : flags.seed;
  if (flags.steps !== undefined && !seed) throw new Refusal('--steps repeats a search, so it needs its --seed.');
  const recipe = {
    kind,
    list,
    sheetName: '',
    style: flags,
    options: flags,
    seed: seed ?? '',
    steps: flags.steps ?? null,
    bank: bankFor(kind),
    isForeign: kind === 'newspaper' && list !== null && flags.language !== 'en' && isInOtherLanguage(list),
  };
  return finishWithin(startPuzzle(recipe, Math.random), flags.budget, Date.now);
}

/** The hidden word, and then the versions. */
function finished(puzzles: Puzzle[], list: WordList | null, flags: Flags): Puzzle[] {
  const { hiddenWord, versions: count, pickEach, budget } = flags;
  const marked = hiddenWord === undefined ? puzzles : hiding(puzzles, hiddenWord);
  const alike = alikeLevelsText(marked[0]);
  if (alike) console.error(`note: ${alike}`);
  if (count === undefined) return marked;
  if (!marked.every(isFromList)) throw new Refusal('Only a puzzle that was made from a list can have versions.');
  const making = startClassSet(marked, count, pickEach ? list : null, { bank: bankFor(marked[0].kind), list });
  const versions = finishWithin(making, budget * count, Date.now);
  for (const loss of lossesBetween(marked, versions)) console.error(`note: ${loss}`);
  if (versions.length === count) return versions;
  throw making.done()
    ? shortfall(versions, count)
    : new Refusal(`Time ran out after ${versions.length} of the ${count} versions. Give a larger --budget.`);
}

export function fromNothing(kind: KindName, flags: Flags): Promise<void> {
  return output(finished([generate(kind, null, flags)], null, flags), flags.versions !== undefined, flags);
}

export async function fromFile(path: string, others: string[], flags: Flags, command: Command): Promise<void> {
  if (others.length > 0) return booklet([path, ...others], flags, command);
  if (isPuzzleFile(path)) {
    const { puzzles, isArray } = fromPuzzleFile(path, flags, command);
    return output(puzzles, isArray || flags.versions !== undefined, flags);
  }
  if (flags.out && resolve(flags.out) === resolve(path))
    throw new Refusal(`--out would write over the list in ${path}. Give it another name.`);
  if (flags.pickEach && !(flags.pick && flags.versions)) throw new Refusal('--pick-each needs --pick and --versions.');
  if (flags.revise && !flags.group) throw new Refusal('--revise adds earlier words to a group, so it needs --group.');
  const { kind, list } = await listIn(path, flags);
  const { label, form } = kindNamed(kind);
  const isMisplaced = (name: string): boolean => name in LIST_FIELDS && !(name in form.fields);
  const misplaced = givenOptions(command).find((option) => isMisplaced(option.attributeName()));
  if (misplaced) throw new Refusal(`${misplaced.long} is not for a ${label}. See --kind.`);
  if (list.entries.length > MAX_ANSWERS && flags.pick === undefined)
    throw new Refusal(
      `The list has ${list.entries.length} answers, and a puzzle can have only ${MAX_ANSWERS}. Use fewer rows, or --pick.`,
    );
  const puzzles = finished([generate(kind, list, flags)], list, flags);
  return output(puzzles, flags.versions !== undefined, flags);
}

async function listIn(path: string, flags: Flags): Promise<ListForKind> {
  const { kind = null, language = 'en', keepAccents = false, dropArticles, pick, group = [] } = flags;
  const table = await readListFile(path, flags.sheet);
  const rules = { language, locale: flags.language, keepAccents, dropArticles, pick };
  const chosen = withSkippedRows(
    readingFrom(flags, table, path),
    flags,
    table,
    (reading) => listFor(kind, (wordsAlone) => readList(table, { ...rules, wordsAlone, reading })).list,
  );
  const findsClues = flags.findClues || kind === 'newspaper';
  const reading = flags.findClues
    ? withoutOpenColumns(chosen, (more) => readList(table, { ...rules, ...more }))
    : chosen;
  const options = { ...rules, reading };
  const readWith = (groups: string[], pictures?: Table['pictures'], clues?: Map<string, string>): ListForKind => {
    const inUse = { ...reading, groups };
    return listFor(kind, (wordsAlone) =>
      readWithEarlier(
        { ...table, pictures },
        { ...options, wordsAlone, reading: inUse, foundClues: clues },
        flags.revise ?? null,
      ),
    );
  };
  const whole = readWith([]);
  if (whole.list.ways.length > 0) throw question(whole.list.ways, flags);
  const groups = groupsNamed(group, whole.list);
  const answers = (): string[] => answersIn(readList(table, { ...options, wordsAlone: true }));
  const pictures = flags.pictures === undefined ? undefined : await readPictureFolder(flags.pictures, answers());
  const asTyped = groups.length > 0 || pictures ? readWith(groups, pictures) : whole;
  const needsClues = findsClues && kindNamed(kind ?? 'crossword').needs === 'clues' && asTyped.clued.unclued.length > 0;
  const read = needsClues
    ? readWith(groups, pictures, foundClues(asTyped.clued, whole.clued, flags.language === 'en'))
    : asTyped;
  const earlier = read.list.earlier?.entries.length ?? 0;
  if (earlier < (flags.revise ?? 0))
    console.error(`note: the groups before it have ${plural(earlier, 'word')} to add.`);
  if (pictures && kind === 'fill-in') console.error('note: a fill-in has no clues, so it uses no pictures.');
  if (!kind && read.list.wordsAlone && !read.list.fault)
    console.error(
      'note: the list has no clues, so this is a fill-in. --find-clues makes a crossword, and --kind scramble or missing-letters also suits it.',
    );
  return read;
}

function givenOptions(command: Command): Option[] {
  return command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === 'cli');
}

function fromPuzzleFile(path: string, flags: Flags, command: Command): Omit<PuzzleFile, 'losses'> {
  const given = givenOptions(command);
  const misplaced = given.find((option) => MAKING_FLAGS.includes(option.attributeName()));
  if (misplaced)
    throw new Refusal(`${misplaced.long} is for making a grid from a list, and ${path} holds a finished one.`);
  const { puzzles, isArray } = readPuzzleFile(path);
  const change = Object.fromEntries(
    given.map((option) => [option.attributeName(), command.getOptionValue(option.attributeName())]),
  );
  const style = v.parse(Style, { ...puzzles[0].style, ...change });
  return { puzzles: finished(restyled(puzzles, style), null, flags), isArray };
}

/** The flags that suit one puzzle alone. Any other style goes to every puzzle of a booklet. */
const NOT_FOR_BOOKLETS = ['title', 'hiddenWord', 'versions', 'json', 'board'];

async function booklet(paths: string[], flags: Flags, command: Command): Promise<void> {
  const list = paths.find((path) => !isPuzzleFile(path));
  if (list)
    throw new Refusal(`Several files make a booklet, so each must be a .json, .ipuz or .puz file, and ${list} is not.`);
  if (!flags.out || !/\.(pdf|docx)$/i.test(flags.out))
    throw new Refusal('Several files make a booklet, so they need --out FILE.pdf or FILE.docx.');
  const misplaced = givenOptions(command).find((option) => NOT_FOR_BOOKLETS.includes(option.attributeName()));
  if (misplaced) throw new Refusal(`${misplaced.long} is for one puzzle, and several files make a booklet.`);
  const sets = paths.map((path) => fromPuzzleFile(path, flags, command).puzzles);
  const fileOf = /\.pdf$/i.test(flags.out) ? pdfOf : docxOf;
  writeFile(flags.out, await fileOf(sets, flags));
}
