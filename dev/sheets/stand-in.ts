import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { constants, createContext, runInContext, Script } from 'node:vm';
import { parse } from 'acorn';
import { once } from '../../src/base/once';
import { bridgeInto, serviceBehind } from './bridge';
import { detectedManifest } from './detected-manifest';
import { ON_END, withEmptying } from './emptying';
import { ContentService } from './google/content-service';
import { Drive } from './google/drive';
import { HtmlService } from './google/html-service';
import { LanguageApp } from './google/language-app';
import { LockService, releaseLocks } from './google/lock-service';
import { PropertiesService } from './google/properties-service';
import { ScriptApp } from './google/script-app';
import type { AuthMode, Execution, Manifest, Visitor } from './google/service';
import { SpreadsheetApp } from './google/spreadsheet-app';
import { UrlFetchApp } from './google/url-fetch-app';
import { Utilities } from './google/utilities';
import { carried, isPlainData } from './plain-data';
import { newWorld, type World } from './world';

const SERVICES = {
  ContentService,
  HtmlService,
  LanguageApp,
  LockService,
  PropertiesService,
  ScriptApp,
  SpreadsheetApp,
  UrlFetchApp,
  Utilities,
};
const MOST_AT_ONCE = 30;
const DAY_MS = 24 * 60 * 60 * 1000;
const SIX_MINUTES = 360000;

export interface Project {
  files: Record<string, string>;
  manifest: Manifest;
  /** Code.js as the body of a function, which declares everything anew at each call and returns the entry points. */
  script: Script;
  entryPoints: string[];
}

type Compiled = Pick<Project, 'script' | 'entryPoints'>;

function compile(source: string): Compiled {
  const parsed = parse(source, { ecmaVersion: 2019, sourceType: 'script' });
  const entryPoints = parsed.body.flatMap((node) => (node.type === 'FunctionDeclaration' ? [node.id.name] : []));
  const code = withEmptying(source, parsed);
  return {
    script: new Script(`(function (${ON_END}) {${code}\n;return { ${entryPoints} };})`, { filename: 'Code.js' }),
    entryPoints,
  };
}

/** By source, since V8 must parse and optimize each copy of a script anew. */
const compiled = new Map<string, Compiled>();

/** Accepts a project as Google's parser would at a push. */
export function pushProject(files: Record<string, string>): Project {
  const source = files['Code.js'];
  const { script, entryPoints } = once(compiled, source, () => compile(source));
  const manifest = files['appsscript.json'] ? JSON.parse(files['appsscript.json']) : detectedManifest(source);
  return { files, manifest, script, entryPoints };
}

export function loadProject(folder: string): Project {
  const read = (name: string): string[] => [name, readFileSync(join(folder, name), 'utf8')];
  return pushProject(Object.fromEntries(readdirSync(folder).map(read)));
}

/** Only a Script can be given a time limit. This one hides `start` from the add-on, and empties RegExp.lastMatch. */
const CALL_START = new Script('((start) => (delete globalThis.start, /^/.test(""), start()))(start)');

/** Takes a function that tells the time. Its own class is the script's, so that nothing of Node's can be reached. */
const SET_CLOCK = `(now) => {
  globalThis.Date = class extends Date {
    constructor(...parts) { super(...(parts.length > 0 ? parts : [now()])); }
    static now() { return now(); }
  };
}`;

/** The global object, and values whose prototypes cannot be reached from it. */
const ROOTS = `[globalThis, [].keys(), new Map().keys(), new Set().keys(), ''[Symbol.iterator](), ''.matchAll(/./g),
  function* () {}, async function () {}, async function* () {}]`;

type Loader = (onEnd: (empty: () => void) => void) => Record<string, (...args: unknown[]) => unknown>;

/**
 * A context that runs can use in turn. V8 forgets all that it has learnt about a script in a new context, which makes
 * a run much slower. The script's own variables last for one run, so it could leave something behind only by
 * changing the global object or a built-in. `isAsNew` detects that, and the context is then not used again.
 */
class Realm {
  // An ordinary global object. Node's default one intercepts every use of a global such as Math, which is slow.
  readonly context = createContext(constants.DONT_CONTEXTIFY);
  readonly #loaders = new WeakMap<Script, Loader>();
  readonly #watches: (() => boolean)[];
  /** How far its clock is ahead of the real one. */
  aheadMs = 0;

  constructor() {
    // Nobody has shown that Google's engine has the first two. Each run brings its own console.
    runInContext('delete Intl.Segmenter; delete Array.prototype.at; delete globalThis.console;', this.context);
    runInContext(SET_CLOCK, this.context)(() => this.now());
    const reached = new Set<object>(runInContext(ROOTS, this.context));
    for (const object of reached) {
      for (const value of partsOf(object)) if (Object(value) === value) reached.add(value as object);
    }
    // Methods are too many to look inside after every run. Replacing one is detected, and adding to one is refused.
    const isMethod = (object: object): boolean => typeof object === 'function' && !Object.hasOwn(object, 'prototype');
    for (const method of [...reached].filter(isMethod)) Object.freeze(method);
    this.#watches = [...reached].filter((object) => !isMethod(object)).map(watch);
  }

  now(): number {
    return Date.now() + this.aheadMs;
  }

  run(script: Script, globals: Record<string, unknown>, entryPoint: string, args: unknown[]): unknown {
    const { context } = this;
    const load: Loader = this.#loaders.get(script) ?? script.runInContext(context);
    this.#loaders.set(script, load);
    const atEnd: (() => void)[] = [];
    const start = (): unknown => load.call(context, (empty) => atEnd.push(empty))[entryPoint].apply(undefined, args);
    Object.assign(context, globals, { start });
    try {
      return CALL_START.runInContext(context, { timeout: SIX_MINUTES });
    } finally {
      for (const name of Object.keys(globals)) delete context[name];
      for (const empty of atEnd) empty();
    }
  }

  isAsNew(): boolean {
    return this.#watches.every((isUnchanged) => isUnchanged());
  }
}

/** All that can be reached from an object in one step. */
function partsOf(object: object): unknown[] {
  const descriptors = Reflect.ownKeys(object).map((key) => Object.getOwnPropertyDescriptor(object, key) ?? {});
  return [Object.getPrototypeOf(object), ...descriptors.flatMap(Object.values)];
}

/** Gives a function that says whether all that a script could change about the object is as it is now. */
function watch(object: object): () => boolean {
  const [prototype, isExtensible] = [Object.getPrototypeOf(object), Object.isExtensible(object)];
  const keys = Reflect.ownKeys(object);
  const changeable = keys
    .map((key) => ({ key, was: Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor }))
    .filter(({ was }) => was.configurable || was.writable);
  return () => {
    const keysNow = Reflect.ownKeys(object);
    return (
      Object.getPrototypeOf(object) === prototype &&
      Object.isExtensible(object) === isExtensible &&
      keysNow.length === keys.length &&
      keysNow.every((key, i) => key === keys[i]) &&
      changeable.every(({ key, was }) => isSameProperty(was, Object.getOwnPropertyDescriptor(object, key) ?? {}))
    );
  };
}

function isSameProperty(a: PropertyDescriptor, b: PropertyDescriptor): boolean {
  const hasSameFlags = a.writable === b.writable && a.enumerable === b.enumerable && a.configurable === b.configurable;
  return hasSameFlags && Object.is(a.value, b.value) && a.get === b.get && a.set === b.set;
}

/** More than one is needed only when a test starts a run in the middle of another. */
const unusedRealms: Realm[] = [];

/** Runs a built add-on against a spreadsheet held in memory. */
export class StandIn {
  /** The calls to services that the last run made. */
  calls: string[] = [];
  /** Those that it made to values and their builders, such as a cell's rich text. */
  localCalls: string[] = [];
  /** Lets a test act between calls, as another editor would. */
  beforeCall: (count: number) => void = () => {};

  /** The code that the web app has, if its deployment has not been given the latest. */
  deployed: Project | null = null;

  #running = 0;

  constructor(
    private readonly project: Project,
    readonly world: World = newWorld(),
  ) {}

  /** Opens the spreadsheet as someone who has not yet used the add-on in it. */
  open(): void {
    this.run('onOpen', [], 'NONE');
  }

  /** As google.script.run does. */
  runFromPage(entryPoint: string, args: unknown[], visitor: Visitor | null = null): unknown {
    if (!visitor && this.world.trouble.severalAccounts) {
      throw new Error(
        this.#reword("We're sorry, a server error occurred while reading from storage. Error code PERMISSION_DENIED."),
      );
    }
    if (entryPoint.endsWith('_') || !isPlainData(args)) throw new Error(`Cannot call ${entryPoint} with these values.`);
    const result = this.run(entryPoint, carried(args), 'FULL', visitor);
    if (!isPlainData(result)) throw new Error(`${entryPoint} returned a value that google.script.run cannot carry.`);
    return carried(result);
  }

  /** The same with the network's delay. */
  call(entryPoint: string, args: unknown[], visitor: Visitor | null): Promise<unknown> {
    return this.#overNetwork(() => this.runFromPage(entryPoint, args, visitor));
  }

  /** A visitor opens the web app's address with these parameters. */
  get(parameter: Record<string, string>, visitor: Visitor): Promise<unknown> {
    return this.#overNetwork(() => this.run('doGet', [{ parameter }], 'FULL', visitor));
  }

  /** During the delay, it counts against the runs that a user may have at once. */
  async #overNetwork(run: () => unknown): Promise<unknown> {
    // Half each way, so that the sheet can change both before the call runs and before its reply arrives.
    const halfWay = this.world.trouble.delayMs / 2;
    if (this.#running >= MOST_AT_ONCE)
      throw new Error(this.#reword('There are too many scripts running simultaneously.'));
    this.#running++;
    try {
      await setTimeout(halfWay);
      return await setTimeout(halfWay, run());
    } finally {
      this.#running--;
    }
  }

  /** In another language, only codes such as PERMISSION_DENIED can be recognised. */
  #reword(message: string): string {
    return this.world.trouble.otherLanguage
      ? message.replace(/[a-z]+/g, (word) => [...word].reverse().join(''))
      : message;
  }

  /** Each run loads the script afresh, with only Apps Script's globals and nothing left by an earlier run. */
  run(entryPoint: string, args: unknown[] = [], authMode: AuthMode = 'FULL', visitor: Visitor | null = null): unknown {
    const { files, manifest, script, entryPoints } = (visitor && this.deployed) || this.project;
    if (!entryPoints.includes(entryPoint)) throw new Error(`Script function not found: ${entryPoint}`);
    const { world } = this;
    const realm = unusedRealms.pop() ?? new Realm();
    const passTime = (ms: number): void => {
      realm.aheadMs += ms;
    };
    const execution: Execution = { world, authMode, manifest, files, locks: new Set(), passTime, visitor };
    const { failAtCall, killAtCall } = world.trouble;
    const calls: string[] = [];
    const localCalls: string[] = [];
    Object.assign(this, { calls, localCalls });
    Object.assign(world.trouble, { failAtCall: null, killAtCall: null });
    realm.aheadMs = world.trouble.daysAhead * DAY_MS;
    // A sleep takes no real time, but counts towards the limit.
    const deadline = realm.now() + SIX_MINUTES;
    const isKilled = (): boolean => calls.length >= (killAtCall ?? Infinity) || realm.now() > deadline;

    const onCall = (name: string): void => {
      const count = calls.push(name);
      this.beforeCall(count);
      if (count === failAtCall || isKilled()) throw new Error('Service error: Spreadsheets');
    };
    const pass = bridgeInto(
      realm.context,
      onCall,
      (name) => localCalls.push(name),
      (message) => this.#reword(message),
    );
    const globals: Record<string, unknown> = {};
    for (const [name, Class] of Object.entries(SERVICES)) globals[name] = pass(new Class(execution));
    const advanced = manifest.dependencies?.enabledAdvancedServices ?? [];
    if (advanced.some(({ userSymbol, version }) => userSymbol === 'Drive' && version === 'v3'))
      globals.Drive = pass(new Drive(execution));
    const log = (...values: unknown[]): number => world.log.push(values.join(' '));
    globals.console = { log, info: log, warn: log, error: log };

    try {
      const given = realm.context.JSON.parse(JSON.stringify(args));
      const result = realm.run(script, globals, entryPoint, given);
      if (isKilled()) throw new Error(this.#reword('Exceeded maximum execution time'));
      return serviceBehind(result) ?? result;
    } finally {
      releaseLocks(execution);
      if (realm.isAsNew()) unusedRealms.push(realm);
    }
  }
}
