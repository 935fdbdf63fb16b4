/** A deep copy of a world or a part of one. It is several times faster than `structuredClone`. Frozen rows are shared. */
export function deepCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.isFrozen(value) ? value : (value.map(deepCopy) as T);
  if (value instanceof Date || ArrayBuffer.isView(value)) return structuredClone(value);
  const result = { ...value };
  for (const key in result) if (typeof result[key] === 'object') result[key] = deepCopy(result[key]);
  return result;
}
