import type { Datum } from '../model/operators.ts';
import type { Machine } from './machine.ts';

const MOST_VALUES = 0x10000;
/** Two bytes each. */
const MOST_ENTRIES = 64_000_000;

/** The states that a search has met, each once, as rows of small numbers in one array. */
export class States {
  size = 0;
  private readonly width: number;
  private rows: Uint16Array;
  private hashes = new Int32Array(64);
  /** Open addressing: one more than a state's number, or 0. */
  private table = new Int32Array(128);
  private readonly codes: Map<Datum, number>[];
  private readonly meanings: Datum[][];

  constructor(private readonly machine: Machine) {
    this.width = machine.cells.length;
    this.rows = new Uint16Array(this.width * this.hashes.length);
    this.codes = machine.cells.map(() => new Map());
    this.meanings = machine.cells.map(() => []);
  }

  get isFull(): boolean {
    return this.size * this.width > MOST_ENTRIES;
  }

  load(state: number): void {
    const { rows, meanings, width } = this;
    const { values } = this.machine;
    for (let cell = 0, at = state * width; cell < width; cell++, at++)
      values[cell] = meanings[cell]?.[rows[at] ?? 0];
  }

  /**
   * The number of the machine's state, which differs from `parent` only where its run has written.
   * Gives the name of a cell that has had too many values, instead.
   */
  add(parent: number | null): number | string {
    if (this.size === this.hashes.length) this.grow();
    const { rows, width, machine, size } = this;
    const row = size * width;
    if (parent === null) rows.fill(0, row, row + width);
    else rows.copyWithin(row, parent * width, (parent + 1) * width);
    let hash = parent === null ? 0 : (this.hashes[parent] ?? 0);
    for (const cell of parent === null ? machine.cells.keys() : machine.touched) {
      const code = this.codeOf(cell, machine.values[cell]);
      if (code >= MOST_VALUES) return machine.cells[cell]?.name ?? '';
      hash ^= mix(cell, rows[row + cell] ?? 0) ^ mix(cell, code);
      rows[row + cell] = code;
    }
    const mask = this.table.length - 1;
    let slot = hash & mask;
    for (let known; (known = (this.table[slot] ?? 0) - 1) >= 0; slot = (slot + 1) & mask)
      if (this.hashes[known] === hash && this.isSameRow(known * width, row)) return known;
    this.hashes[size] = hash;
    this.table[slot] = ++this.size;
    return size;
  }

  private codeOf(cell: number, value: Datum): number {
    let code = this.codes[cell]?.get(value);
    if (code === undefined) {
      code = (this.meanings[cell]?.push(value) ?? 1) - 1;
      this.codes[cell]?.set(value, code);
    }
    return code;
  }

  private isSameRow(a: number, b: number): boolean {
    const { rows, width } = this;
    for (let cell = 0; cell < width; cell++) if (rows[a + cell] !== rows[b + cell]) return false;
    return true;
  }

  private grow(): void {
    const { rows, hashes } = this;
    (this.rows = new Uint16Array(rows.length * 2)).set(rows);
    (this.hashes = new Int32Array(hashes.length * 2)).set(hashes);
    const table = (this.table = new Int32Array(this.table.length * 2));
    const mask = table.length - 1;
    hashes.forEach((hash, state) => {
      let slot = hash & mask;
      while (table[slot] !== 0) slot = (slot + 1) & mask;
      table[slot] = state + 1;
    });
  }
}

/** MurmurHash3's finalizer. */
function mix(cell: number, code: number): number {
  let bits = Math.imul(cell + 1, 0x9e3779b1) + code;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
