import type { Cell } from './workbook';

/** A deep copy of a world or a part of one. It is several times faster than `structuredClone`. Frozen rows are shared. */
export function deepCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.isFrozen(value) ? value : (value.map(deepCopy) as T);
  if (isCell(value)) return cellLike(value) as T;
  if (value instanceof Date || ArrayBuffer.isView(value)) return structuredClone(value);
  const result = { ...value };
  for (const key in result) if (typeof result[key] === 'object') result[key] = deepCopy(result[key]);
  return result;
}

const isCell = (value: object): value is Cell => 'display' in value && 'value' in value;

/** A deep copy of a cell. It has every key, in one order, since V8 is several times slower with objects of many shapes. */
export function cellLike(cell: Cell): Cell {
  return {
    value: typeof cell.value === 'object' ? deepCopy(cell.value) : cell.value,
    display: cell.display,
    formula: cell.formula,
    note: cell.note,
    comment: cell.comment,
    family: cell.family,
    size: cell.size,
    weight: cell.weight,
    italic: cell.italic,
    runs: cell.runs && deepCopy(cell.runs),
    fill: cell.fill,
    align: cell.align,
    valign: cell.valign,
    wrap: cell.wrap,
    isPercent: cell.isPercent,
    isText: cell.isText,
    joins: cell.joins && { ...cell.joins },
    borders: cell.borders && { ...cell.borders },
  } satisfies Record<keyof Cell, unknown>;
}
