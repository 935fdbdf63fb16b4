import type { World } from '../world';

export type AuthMode = 'NONE' | 'FULL';

export type Visitor = 'with a spreadsheet' | 'without a spreadsheet';

export interface Manifest {
  oauthScopes: string[];
  urlFetchWhitelist?: string[];
  dependencies?: { enabledAdvancedServices: { userSymbol: string; version: string }[] };
}

/** One run of one entry point. */
export interface Execution {
  world: World;
  authMode: AuthMode;
  manifest: Manifest;
  /** The add-on's files, by name. */
  files: Record<string, string>;
  /** The locks that it holds. */
  locks: Set<'locked' | 'scriptLocked'>;
  /** Moves the run's clock on, with no real wait. */
  passTime(ms: number): void;
  /** An anonymous visitor to the web app. Sources differ on whether such a run has an active spreadsheet. */
  visitor: Visitor | null;
}

const SCOPE_ROOT = 'https://www.googleapis.com/auth/';

/** An object that the add-on can hold. Its public methods are all that is modelled of it. */
export abstract class Service {
  // Only declared: V8 is slow to define a field that so many classes share.
  declare protected readonly run: Execution;

  constructor(run: Execution) {
    this.run = run;
  }

  /** Runs before each call, and throws where Google would refuse it. */
  admit(_method: string): void {
    if (this.run.authMode === 'NONE') throw new Error('You do not have permission to perform that action.');
  }
}

export function isGranted({ manifest, world }: Execution, url: string): boolean {
  return manifest.oauthScopes.includes(url) && !world.trouble.untickedScopes.includes(url.replace(SCOPE_ROOT, ''));
}

export function requireScope(run: Execution, scope: string, method: string): void {
  if (run.authMode === 'FULL' && isGranted(run, SCOPE_ROOT + scope)) return;
  throw new Error(`You do not have permission to call ${method}. Required permissions: ${SCOPE_ROOT}${scope}`);
}

/** The stand-in's own complaint, as against an error of Google's. */
export class NotModelled extends Error {}

export function notModelled(what: string): Error {
  return new NotModelled(`The stand-in does not model ${what}.`);
}

export abstract class SheetsService extends Service {
  override admit(method: string): void {
    requireScope(this.run, 'spreadsheets.currentonly', method);
  }
}

/** A value or its builder. Its methods never fail here, and are counted apart, since what they cost is not known. */
export abstract class LocalValue extends Service {}
