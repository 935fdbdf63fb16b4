import type { Context } from 'node:vm';
import { LocalValue, NotModelled, notModelled, Service } from './google/service';

/** A proxy gives its service for this key. A WeakMap would keep every run's spreadsheet until a full garbage collection. */
const SERVICE = Symbol('service');

export function serviceBehind(value: unknown): Service | undefined {
  return typeof value === 'object' ? (value as { [SERVICE]?: Service } | null)?.[SERVICE] : undefined;
}

/**
 * Returns a function that hands a value to the add-on. Data becomes the script's own arrays and dates. A service
 * becomes a proxy that reports each call, and throws for any member or overload that is not modelled.
 */
export function bridgeInto(
  context: Context,
  onCall: (name: string) => void,
  onLocalCall: (name: string) => void,
  reword: (message: string) => string,
): (value: unknown) => unknown {
  const realm = context as typeof globalThis;

  const invoke = (
    service: Service,
    name: string,
    method: (...args: unknown[]) => unknown,
    args: unknown[],
  ): unknown => {
    const label = `${service.constructor.name}.${name}`;
    try {
      (service instanceof LocalValue ? onLocalCall : onCall)(label);
      if (args.length > method.length) throw notModelled(`${label} with ${args.length} arguments`);
      service.admit(name);
      return pass(
        method.apply(
          service,
          args.map((arg) => serviceBehind(arg) ?? arg),
        ),
      );
    } catch (error) {
      const { message, details } = error as Error & { details?: object };
      throw Object.assign(new realm.Error(error instanceof NotModelled ? message : reword(message)), { details });
    }
  };

  const member = (service: Service, name: string): unknown => {
    const value = Reflect.get(service, name);
    if (typeof value === 'function' && name !== 'admit')
      return (...args: unknown[]) => invoke(service, name, value, args);
    if (value !== undefined && /^([A-Z]|valueType$)/.test(name)) return pass(value);
    throw new realm.Error(notModelled(`${service.constructor.name}.${name}`).message);
  };

  function pass(value: unknown): unknown {
    if (typeof value !== 'object') return value;
    if (Array.isArray(value)) {
      // Array.from is several times slower, and every cell that is read comes this way.
      const list = new realm.Array();
      for (const item of value) list.push(pass(item));
      return list;
    }
    if (value instanceof Date) return new realm.Date(value);
    if (!(value instanceof Service)) return value;
    const forSymbol = (key: symbol): unknown => (key === SERVICE ? value : 'Service');
    return new Proxy({}, { get: (_, key) => (typeof key === 'string' ? member(value, key) : forSymbol(key)) });
  }
  return pass;
}
