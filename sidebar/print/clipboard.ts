import { Refusal } from '../../src/base/refusal';
import { toBase64 } from '../bytes';

/** The older way to copy, for a frame that is not allowed the newer. */
function copyAs(dataByType: Record<string, string>): void {
  let isCopied = false;
  const fill = (event: ClipboardEvent): void => {
    for (const [type, data] of Object.entries(dataByType)) event.clipboardData?.setData(type, data);
    event.preventDefault();
    isCopied = true;
  };
  document.addEventListener('copy', fill);
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
  if (!isCopied) throw new Refusal('The browser did not allow the copy. Try again, or download the PDF.');
}

export function copyText(text: string): void {
  copyAs({ 'text/plain': text });
}

/** `width` is how wide it should be pasted, in points. */
export async function copyPicture(png: Blob, width: number): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
  } catch {
    const source = `data:${png.type};base64,${await toBase64(new Uint8Array(await png.arrayBuffer()))}`;
    copyAs({ 'text/html': `<img src="${source}" width="${Math.round((width * 4) / 3)}">` });
  }
}
