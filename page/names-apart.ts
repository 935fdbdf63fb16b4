import { freeName } from '../src/base/numbered-name';

/** A name that has come before gets a number, as a tab's would. */
export function namesApart<T>(items: T[], nameOf: (item: T) => string): Map<T, string> {
  const taken = new Set<string>();
  for (const item of items) taken.add(freeName(nameOf(item), (name) => taken.has(name)));
  return new Map([...taken].map((name, i) => [items[i], name]));
}
