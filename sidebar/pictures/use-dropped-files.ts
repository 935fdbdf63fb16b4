import { useEffect, useRef } from 'preact/hooks';
import { host } from '../host';

/** A file's type comes from the computer's own list of extensions, which may lack HEIC or WebP. */
export function isImageFile({ type, name }: File): boolean {
  return type.startsWith('image/') || /\.(?:hei[cf]|webp|png|jpe?g)$/i.test(name);
}

/** Cells that are copied from Excel come with an image of themselves. A copied file's text is only its name. */
function pastedImages(data: DataTransfer): File[] {
  const text = data.getData('text/plain').trim();
  return [...data.files].filter((file) => isImageFile(file) && (text === '' || text.includes(file.name)));
}

/** Takes the pictures that are dropped or pasted anywhere in the window. `approach` is called as files are dragged in. */
export function useDroppedFiles(handlers: { take(files: File[]): void; approach(): void }): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
    const take = (event: Event, files: File[]): void => {
      if (files.length === 0) return;
      event.preventDefault();
      latest.current.take(files);
    };
    addEventListener(
      'dragenter',
      (event) => hasFiles(event) && !event.relatedTarget && latest.current.approach(),
      options,
    );
    addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault(), options);
    const dropped = ({ dataTransfer }: DragEvent): File[] =>
      [...(dataTransfer?.files ?? [])].filter(host.isForPictures);
    addEventListener('drop', (event) => take(event, dropped(event)), options);
    addEventListener(
      'paste',
      (event) => take(event, event.clipboardData ? pastedImages(event.clipboardData) : []),
      options,
    );
    return () => listening.abort();
  }, []);
}
