// Keeps shared puzzles and their hand-ins in the script's properties, the only storage that a web app can use without
// asking for another permission. `share:ID` describes a puzzle, `puzzle:ID:N` holds it in parts, `picture:ID:N` holds a
// picture for all the puzzles that have it, and `in:LINK:N` holds hand-in codes, one a line.

import * as v from 'valibot';
import { DAY_MS, OPEN_DAYS } from '../../app/homework/dates';
import { Links } from '../../app/homework/markbook';
import { type PictureRoom, whyNoRoom } from '../../app/homework/picture-room';
import { readRecord, readVersion, writeRecord } from '../../app/record';
import { MAX_HAND_INS } from '../../base/limits';
import { type Picture, picturesIn, withPictureData } from '../../base/picture';
import { Refusal } from '../../base/refusal';
import { Count } from '../../base/schemas';
import type { Puzzle } from '../../kinds/kinds';
import { Aids, isTest } from '../../outputs/web/aids';
import { holding } from '../lock';
import { packText, piecesOf, unpackText } from './packed-text';

/**
 * These stay under Google's limits of 9 KB for a value and 500 KB in all. Length can stand for size, as everything but
 * the names of classes is ASCII.
 */
const VALUE_LENGTH = 8800;
const STORE_LENGTH = 470000;
/** Pictures may take this much in all, and only while they leave the second for hand-ins and other links. */
const [PICTURES_LENGTH, SPARE_LENGTH] = [300000, 100000];
const WAIT_MS = 10000;
/** Of the puzzle that the installation check shares. */
export const CHECK_ID = 'check';
export const BUSY = 'Pupils are sending their work now. Try again in a moment.';

const Share = v.object({
  id: v.string(),
  setId: v.optional(v.nullable(v.string()), null),
  made: v.string(),
  edition: Count,
  /** False once the teacher has closed it. */
  isOpen: v.boolean(),
  /** In milliseconds since 1970. */
  closes: v.optional(v.nullable(Count), null),
  /** When the tests that have its answers will have closed. */
  pausedUntil: v.optional(Count, 0),
  className: v.optional(v.string(), ''),
  aids: Aids,
  links: Links,
  /** Their ids. */
  pictures: v.optional(v.array(v.string()), () => []),
  /** The id and the number of squares of each version, to check a hand-in without unpacking the puzzle. */
  grids: v.array(v.tuple([Count, Count])),
});
export type Share = v.InferOutput<typeof Share>;

export const isLate = ({ closes }: Share, byMs = 0): boolean => closes !== null && Date.now() > closes + byMs;

/** Whether its puzzle is given to nobody. A test ends on its last day, since practice may then show its answers. */
export const isClosed = (share: Share): boolean => !share.isOpen || (isTest(share.aids) && isLate(share));

export const isPaused = (share: Share | undefined): boolean => Date.now() < (share?.pausedUntil ?? 0);

/**
 * Whether this is an installed add-on, whose one script serves every teacher. Its script properties are common to them
 * all, so it must not keep puzzles there.
 */
export function isSharedScript(): boolean {
  return ScriptApp.getInstallationSource() !== ScriptApp.InstallationSource.NONE;
}

export function withStore<T>(work: (store: Store) => T): T {
  return holding(LockService.getScriptLock(), WAIT_MS, BUSY, () => work(new Store()));
}

/**
 * A snapshot of the properties, read when it is constructed. Change it only within `withStore`, which holds the lock.
 */
export class Store {
  private readonly properties = PropertiesService.getScriptProperties();
  private readonly all = this.properties.getProperties();
  readonly shares: Share[] = this.keys('share:')
    .map((key) => v.parse(Share, JSON.parse(this.all[key])))
    .sort((a, b) => a.made.localeCompare(b.made));

  /** The keys with this prefix, in the order of the numbers that they end in. */
  private keys(prefix: string): string[] {
    const numberOf = (key: string): number => Number(key.slice(prefix.length)) || 0;
    return Object.keys(this.all)
      .filter((key) => key.startsWith(prefix))
      .sort((a, b) => numberOf(a) - numberOf(b));
  }

  private lengthOf(prefix: string): number {
    return this.keys(prefix).reduce((sum, key) => sum + key.length + this.all[key].length, 0);
  }

  /**
   * One puzzle, or one link's hand-ins, may take at most half of the room that everything else leaves, so that it
   * cannot fill the store.
   */
  private hasRoom(prefix: string, length: number): boolean {
    const own = this.lengthOf(prefix);
    return own + length <= (STORE_LENGTH - (this.lengthOf('') - own)) / 2;
  }

  private set(key: string, value: string): void {
    this.properties.setProperty(key, value);
    this.all[key] = value;
  }

  private delete(keys: string[]): void {
    for (const key of keys) {
      this.properties.deleteProperty(key);
      delete this.all[key];
    }
  }

  private setPieces(prefix: string, text: string): void {
    this.delete(this.keys(prefix));
    for (const [i, piece] of piecesOf(text, VALUE_LENGTH).entries()) this.set(prefix + i, piece);
  }

  private joined(prefix: string): string {
    return this.keys(prefix)
      .map((key) => this.all[key])
      .join('');
  }

  /** Only a picture that a share names is known to be whole. */
  private keptPictures(): string[] {
    return [...new Set(this.shares.flatMap(({ pictures }) => pictures))];
  }

  private deleteLoosePictures(): void {
    const kept = this.keptPictures();
    this.delete(this.keys('picture:').filter((key) => !kept.includes(key.split(':')[1])));
  }

  pictureRoom(): PictureRoom {
    const kept = this.keptPictures();
    const taken = kept.reduce((sum, id) => sum + this.lengthOf(`picture:${id}:`), 0);
    const rest = this.lengthOf('') - this.lengthOf('picture:');
    return { free: Math.max(0, Math.min(PICTURES_LENGTH, STORE_LENGTH - SPARE_LENGTH - rest) - taken), kept };
  }

  /**
   * `pictures` are those that the share names, with their data. The `share:` key is written last, so an interrupted run
   * never leaves a share with only part of its puzzle.
   */
  add(share: Share, puzzles: Puzzle[], pictures: Picture[] = []): void {
    const room = this.pictureRoom();
    const why = whyNoRoom(pictures, room);
    if (why) throw new Refusal(`${why} Or send the pupils’ file.`);
    this.deleteLoosePictures();
    const packed = packText(JSON.stringify(writeRecord({ puzzles })));
    if (!this.hasRoom(`puzzle:${share.id}:`, packed.length))
      throw new Refusal('There is no room for another link. Collect results and close old links, or send the file.');
    for (const { id, data = '' } of pictures) if (!room.kept.includes(id)) this.setPieces(`picture:${id}:`, data);
    this.setPieces(`puzzle:${share.id}:`, packed);
    this.save(share);
    this.shares.push(share);
  }

  save(share: Share): void {
    this.set(`share:${share.id}`, JSON.stringify(share));
  }

  puzzlesOf(share: Share): Puzzle[] {
    return readRecord(this.recordOf(share)).puzzles;
  }

  /** The versions are dealt out to the pupils in turn. This has its pictures' data. */
  versionFor(share: Share, pupil: number): Puzzle {
    const puzzle = readVersion(this.recordOf(share), pupil);
    const data = picturesIn(puzzle).map(({ id }) => [id, this.joined(`picture:${id}:`)]);
    return withPictureData(puzzle, Object.fromEntries(data));
  }

  private recordOf({ id }: Share): string[] {
    return JSON.parse(unpackText(this.joined(`puzzle:${id}:`)));
  }

  /** In the order that they arrived. */
  codesAt(link: string): string[] {
    return this.keys(`in:${link}:`).flatMap((key) => this.all[key].split('\n'));
  }

  codesOf({ links }: Pick<Share, 'links'>): string[] {
    return links.flatMap(({ id }) => this.codesAt(id));
  }

  hasRoomAt(link: string, code: string): boolean {
    return this.codesAt(link).length < MAX_HAND_INS && this.hasRoom(`in:${link}:`, code.length);
  }

  /** Says whether there was room. One write, so it is kept whole or not at all. */
  addCode(link: string, code: string): boolean {
    const prefix = `in:${link}:`;
    if (!this.hasRoomAt(link, code)) return false;
    const last = this.keys(prefix).pop();
    if (last && this.all[last].length + code.length < VALUE_LENGTH) this.set(last, `${this.all[last]}\n${code}`);
    else this.set(prefix + (last ? Number(last.slice(prefix.length)) + 1 : 0), code);
    return true;
  }

  /**
   * The shares that can go, having no hand-ins to collect. One that is past its date stays a while for late pupils,
   * unless the room is needed.
   */
  finished(): Share[] {
    const ofPictures = this.lengthOf('picture:');
    const isFull = this.lengthOf('') - ofPictures > (STORE_LENGTH - ofPictures) / 2;
    const graceOf = ({ pictures }: Share): number =>
      isFull || (pictures.length > 0 && ofPictures > PICTURES_LENGTH / 2) ? 0 : OPEN_DAYS * DAY_MS;
    return this.shares.filter(
      (share) => (isClosed(share) || isLate(share, graceOf(share))) && this.codesOf(share).length === 0,
    );
  }

  /**
   * Deletes the `collected` codes, the finished shares of those that are `recorded` in the markbook, and any puzzle or
   * picture that has no share, such as one left by an interrupted `add`.
   */
  tidied(collected: ReadonlySet<string>, recorded: readonly string[]): this {
    for (const key of this.keys('in:')) {
      const rest = this.all[key].split('\n').filter((code) => !collected.has(code));
      if (rest.length === 0) this.delete([key]);
      else if (rest.join('\n') !== this.all[key]) this.set(key, rest.join('\n'));
    }
    const done = this.finished().filter(({ id }) => recorded.includes(id));
    for (const share of done) this.shares.splice(this.shares.indexOf(share), 1);
    this.delete(done.map(({ id }) => `share:${id}`));
    this.delete(this.keys('puzzle:').filter((key) => !(`share:${key.split(':')[1]}` in this.all)));
    this.deleteLoosePictures();
    return this;
  }
}
