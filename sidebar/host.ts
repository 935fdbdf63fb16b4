import type { ComponentType } from 'preact';
import type { Answers, CLAUDE, HOMEWORK, STORE, TABS } from '../src/app/protocol';
import type { PreviewProps } from './print/page-preview';

/** Where the screens run: in Google Sheets, or on a page of their own. They show what it has, and never ask which it is. */
export interface Host {
  store: Answers<typeof STORE>;
  tabs?: Answers<typeof TABS>;
  homework?: Answers<typeof HOMEWORK>;
  claude?: Answers<typeof CLAUDE>;
  /** Of the button for the PDF. */
  downloadLabel: string;
  /** Holds the choices of paper, with a picture of the page unless the host already shows one. */
  Preview: ComponentType<PreviewProps>;
  /** Whether a dropped file is taken as a picture. The host opens any other itself. */
  isForPictures(file: File): boolean;
  /** Gives a test of whether the teacher can have opened no other tab, and typed in no list, since this call. */
  watch(): () => boolean;
  /** For a screen that was opened by `openDialog`. */
  closeDialog(): void;
}

/** Set once, before anything is drawn. */
export let host: Host;

export function setHost(chosen: Host): void {
  host = chosen;
}
