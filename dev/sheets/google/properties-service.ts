import { type Execution, Service } from './service';

const MAX_VALUE_BYTES = 9 * 1024;
const MAX_STORE_BYTES = 500 * 1024;

class Properties extends Service {
  constructor(
    run: Execution,
    private readonly store: Record<string, string>,
  ) {
    super(run);
  }

  getProperty(key: string): string | null {
    return this.store[key] ?? null;
  }
  /** In no promised order. */
  getProperties(): Record<string, string> {
    return Object.fromEntries(Object.entries(this.store).reverse());
  }
  deleteProperty(key: string): this {
    delete this.store[key];
    return this;
  }
  setProperties(values: Record<string, string>): this {
    for (const [key, value] of Object.entries(values)) this.setProperty(key, value);
    return this;
  }
  setProperty(key: string, value: string): this {
    if (Buffer.byteLength(value) > MAX_VALUE_BYTES) throw new Error('Argument too large: value');
    let bytes = Buffer.byteLength(key) + 1 + Buffer.byteLength(value);
    for (const [other, text] of Object.entries(this.store))
      if (other !== key) bytes += Buffer.byteLength(other) + 1 + Buffer.byteLength(text);
    if (bytes > MAX_STORE_BYTES) throw new Error('You have exceeded the property storage quota.');
    this.store[key] = value;
    return this;
  }
}

export class PropertiesService extends Service {
  getUserProperties(): Properties {
    return new Properties(this.run, this.run.world.userProperties);
  }
  getDocumentProperties(): Properties | null {
    return this.run.visitor ? null : new Properties(this.run, this.run.world.documentProperties);
  }
  getScriptProperties(): Properties {
    return new Properties(this.run, this.run.world.scriptProperties);
  }
}
