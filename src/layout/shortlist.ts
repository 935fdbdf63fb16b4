/** Keeps the most promising of the items offered, in the order they came, without repeats. */
export class Shortlist<T> {
  private items: T[] = [];
  private promises = new Float64Array(0);
  /** Room to reorder a copy of the promises. */
  private readonly spare: number[] = [];
  /** The last hash seen in each bucket. A forgotten hash only lets a repeat through. */
  private hashes = new Int32Array(0);
  private buckets = 0;

  /**
   * Keeps `width` items. `bar` is the promise that an item must exceed to have a chance of being kept, and it rises as
   * better items arrive.
   */
  constructor(
    private width: number,
    public bar = -Infinity,
  ) {
    this.restart(width, bar);
  }

  /** Makes it as new. A search wants one for every depth, and large arrays are slower to make than to clear. */
  restart(width: number, bar = -Infinity): void {
    this.width = width;
    this.bar = bar;
    this.items = [];
    this.buckets = 16 << (32 - Math.clz32(width));
    if (this.promises.length < 2 * width) this.promises = new Float64Array(2 * width);
    if (this.hashes.length < this.buckets) this.hashes = new Int32Array(this.buckets);
    else this.hashes.fill(0, 0, this.buckets);
  }

  /** True only the first time that it is asked about a hash. */
  isNew(hash: number): boolean {
    const bucket = hash & (this.buckets - 1);
    if (this.hashes[bucket] === hash) return false;
    this.hashes[bucket] = hash;
    return true;
  }

  add(item: T, promise: number): void {
    this.promises[this.items.length] = promise;
    if (this.items.push(item) === 2 * this.width) this.cut();
  }

  /** Returns the items that are kept. If any were dropped, `bar` is then the lowest promise among those kept. */
  close(): T[] {
    if (this.items.length > this.width) this.cut();
    return this.items;
  }

  private cut(): void {
    const { items, promises, width } = this;
    const count = items.length;
    for (let k = 0; k < count; k++) this.spare[k] = promises[k];
    this.bar = nthLowest(this.spare, count, count - width);
    let kept = 0;
    for (let k = 0; k < count && kept < width; k++) {
      if (promises[k] < this.bar) continue;
      items[kept] = items[k];
      promises[kept++] = promises[k];
    }
    items.length = kept;
  }
}

/** What a sort of the first `count` values would put at `n`. Quickselect, which leaves them in another order. */
function nthLowest(values: number[], count: number, n: number): number {
  for (let low = 0, high = count - 1; low < high; ) {
    const pivot = values[n];
    let up = low;
    let down = high;
    while (up <= down) {
      while (values[up] < pivot) up++;
      while (values[down] > pivot) down--;
      if (up > down) break;
      const value = values[up];
      values[up++] = values[down];
      values[down--] = value;
    }
    if (down < n) low = up;
    if (n < up) high = down;
  }
  return values[n];
}
