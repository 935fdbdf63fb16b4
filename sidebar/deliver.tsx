import type { JSX } from 'preact';
import type { Request } from '../src/app/protocol';
import type { Receipt } from '../src/app/receipt';
import { toBase64 } from './bytes';
import { Button } from './controls';
import { host } from './host';
import { call } from './server';
import type { Tools } from './tools';

export interface OutFile<Type = Request<'saveToDrive'>['file']['mimeType']> {
  name: string;
  mimeType: Type;
  content: string | Uint8Array<ArrayBuffer>;
}

export type Destination = 'drive' | 'download';

const blobOf = ({ content, mimeType }: OutFile<string>): Blob => new Blob([content], { type: mimeType });

/** For the sets' tabs that have edits which are not in what was handed out. It is slow, so nothing waits for it. */
export async function footnoteOn(setIds: string[]): Promise<string> {
  const edited = host.tabs && setIds.length > 0 ? await call('editedTabs', setIds).catch(() => []) : [];
  const tabs = edited.map((tab) => `“${tab}”`).join(' and ');
  return tabs && `Your other edits to ${tabs} are not in it. Only changes to the title or a clue are used.`;
}

export async function download(file: OutFile<string>, setIds: string[]): Promise<Receipt> {
  await call('handOut', setIds);
  const url = URL.createObjectURL(blobOf(file));
  Object.assign(document.createElement('a'), { href: url, download: file.name }).click();
  return { text: 'Downloaded', link: { text: file.name, url, download: file.name }, footnote: footnoteOn(setIds) };
}

/** `setIds` are the sets that the file holds. They count as handed out once it has gone, and only then. */
export async function deliver(file: OutFile, destination: Destination, setIds: string[]): Promise<Receipt> {
  const { name, mimeType } = file;
  if (destination === 'download') return download(file, setIds);
  const base64 = await toBase64(new Uint8Array(await blobOf(file).arrayBuffer()));
  const saved = await call('saveToDrive', { file: { name, mimeType, base64 }, setIds });
  return {
    text: `${saved.remark} Saved to Drive:`,
    link: { text: saved.name, url: saved.url },
    footnote: footnoteOn(setIds),
  };
}

interface DeliverProps {
  tools: Tools;
  labels: [drive: string, download: string];
  kind?: 'link';
  save(destination: Destination): void;
}

export function DeliverButtons({ tools: { view, busy }, labels, kind, save }: DeliverProps): JSX.Element {
  const destinations: Destination[] = view.preferences.hasDrive ? ['drive', 'download'] : ['download'];
  return (
    <div class="buttons">
      {destinations.map((destination) => (
        <Button kind={kind} busy={busy} press={() => save(destination)}>
          {labels[destination === 'drive' ? 0 : 1]}
        </Button>
      ))}
    </div>
  );
}
