/** Whether google.script.run can carry a value: primitives, arrays and plain objects, with no cycle. */
export function isPlainData(value: unknown, parents: unknown[] = []): boolean {
  if (value === null || ['string', 'number', 'boolean', 'undefined'].includes(typeof value)) return true;
  if (parents.includes(value) || !/^\[object (Array|Object)\]$/.test(Object.prototype.toString.call(value)))
    return false;
  return Object.values(value as object).every((child) => isPlainData(child, [...parents, value]));
}

/** What arrives of a value. Null properties are reported to be dropped, and nothing promises the order of keys. */
export function carried<T>(value: T): T {
  if (typeof value === 'string') return value;
  const mangle = (_: string, part: unknown): unknown =>
    part === null || typeof part !== 'object' || Array.isArray(part)
      ? part
      : Object.fromEntries(
          Object.entries(part)
            .filter(([, child]) => child !== null)
            .reverse(),
        );
  return JSON.parse(JSON.stringify(value ?? null, mangle));
}
