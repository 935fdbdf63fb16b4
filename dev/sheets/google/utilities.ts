import { randomUUID } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { type Execution, notModelled, Service } from './service';

export class Blob extends Service {
  constructor(
    run: Execution,
    readonly bytes: Uint8Array,
    readonly type: string | undefined,
  ) {
    super(run);
  }

  getBytes(): number[] {
    return [...new Int8Array(this.bytes)];
  }
  getDataAsString(): string {
    return Buffer.from(this.bytes).toString();
  }
}

export class Utilities extends Service {
  /** Works in every authorisation mode. */
  override admit(): void {}

  getUuid(): string {
    return randomUUID();
  }
  formatDate(date: Date, timeZone: string | null, format: string): string {
    if (!timeZone) throw new Error('Invalid argument: timeZone. Should be of type: String');
    if (format !== 'yyyy-MM-dd') throw notModelled(`the format ${format}`);
    return new Intl.DateTimeFormat('sv', { timeZone }).format(date);
  }
  sleep(ms: number): void {
    this.run.passTime(ms);
  }
  /** Bytes are signed, as in Java. */
  base64Decode(text: string): number[] {
    return [...new Int8Array(Buffer.from(atob(text), 'latin1'))];
  }
  base64Encode(bytes: number[]): string {
    return Buffer.from(bytes).toString('base64');
  }
  gzip({ bytes }: Blob): Blob {
    return new Blob(this.run, gzipSync(bytes), 'application/x-gzip');
  }
  ungzip({ bytes, type }: Blob): Blob {
    if (!type) throw new Error('Blob object must have non-null content type for this operation.');
    return new Blob(this.run, gunzipSync(bytes), undefined);
  }
  newBlob(bytes: number[] | string, type: string | undefined, _name: string): Blob {
    if (typeof bytes === 'string') return new Blob(this.run, Buffer.from(bytes), 'text/plain');
    if (!Array.isArray(bytes) || bytes.some((byte) => byte < -128 || byte > 127))
      throw new Error('Cannot convert to byte[].');
    return new Blob(this.run, new Uint8Array(bytes), type);
  }
}
