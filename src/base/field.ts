/** One option, described once for the sidebar's form and the command's flags. */
export type Field = {
  label: string;
  /** As commander takes it, such as `--max-rows <n>`. Its name must be the option's own, with hyphens. */
  flag: string;
  /** What `--help` says, if the label is not enough. */
  help?: string;
  /** The sidebar's fold that holds it, if any. `units` is beside the choice of a unit, and `pupils` lasts from list to list. */
  fold?: 'more' | 'advanced' | 'units' | 'pupils';
} & (
  | { type: 'tick' }
  | { type: 'text'; hint: string; max: number }
  /** A whole number, or null. */
  | { type: 'number'; hint: string; min: number; max: number }
  | { type: 'choice'; options: readonly (readonly [string | number | null, string])[] }
  /** The value lists the options that are ticked, or those that are not. */
  | { type: 'ticked' | 'unticked'; options: readonly (readonly [string, string])[] }
);

export type Fields<T> = { [K in keyof T]-?: Field };
