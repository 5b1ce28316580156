import { Beyond, branchFor, STRICT, type Datum } from '../model/operators.ts';
import { argument, type Cell, type Operation, type Term } from '../model/term.ts';

export type Evaluate = () => Datum;

/** Numbers a model's cells, holds one value for each, and turns terms into closures over those. */
export class Evaluator {
  readonly cells: Cell[] = [];
  readonly values: Datum[] = [];
  private readonly indexes = new Map<Cell, number>();
  private readonly compiled = new Map<Term, Evaluate>();

  indexOf(cell: Cell): number {
    let index = this.indexes.get(cell);
    if (index === undefined) {
      this.indexes.set(cell, (index = this.cells.length));
      this.cells.push(cell);
      this.values.push(cell.first);
    }
    return index;
  }

  compile(term: Term): Evaluate {
    let evaluate = this.compiled.get(term);
    if (!evaluate) this.compiled.set(term, (evaluate = this.build(term)));
    return evaluate;
  }

  private build(term: Term): Evaluate {
    const { values } = this;
    if (term.kind === 'operation') return this.shortcut(term) ?? this.operation(term);
    if (term.kind === 'constant') return () => term.value;
    const index = this.indexOf(term);
    return () => values[index];
  }

  /** The commonest shape, as one closure: whether a cell has some value. */
  private shortcut({ operator, args: [cell, other] }: Operation): Evaluate | undefined {
    if (cell?.kind !== 'cell') return undefined;
    const { values } = this;
    const index = this.indexOf(cell);
    if (operator === 'not') return () => values[index] !== true;
    if (operator !== 'equal' || other?.kind !== 'constant' || other.value === undefined)
      return undefined;
    const { value } = other;
    return () => values[index] === value;
  }

  private operation(term: Operation): Evaluate {
    const { operator } = term;
    const args = term.args.map((arg) => this.compile(arg));
    const [a, b, c] = [0, 1, 2].map((at) => this.compile(argument(term, at))) as [
      Evaluate,
      Evaluate,
      Evaluate,
    ];
    const count = (): number => {
      let total = 0;
      for (const arg of args) if (arg() === true) total++;
      return total;
    };
    switch (operator) {
      case 'and':
        return () => {
          for (const arg of args) if (arg() !== true) return false;
          return true;
        };
      case 'or':
        return () => {
          for (const arg of args) if (arg() === true) return true;
          return false;
        };
      case 'choose':
        return () => (a() === true ? b() : c());
      case 'select':
        return () => (args[branchFor(a())] ?? b)();
      case 'count':
        return count;
      case 'atLeast':
        return () => count() >= Number(a());
      case 'unknown':
        return () => {
          throw new Beyond(String(a()));
        };
      default: {
        const compute: (a: Datum, b: Datum) => Datum = STRICT[operator];
        return () => compute(a(), b());
      }
    }
  }
}
