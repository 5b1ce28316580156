import type { SmartObject } from '../../objects/smart-object.ts';
import { lineOf, type Input } from '../../story/input.ts';
import type { Facts } from './facts.ts';
import { bothIf, FREE, type MeansKind, type Support } from './support.ts';

/** What it takes to give an input: that its objects are there, and the input itself. */
export function byInput(
  facts: Facts,
  kind: MeansKind,
  weight: number,
  objects: readonly SmartObject[],
  input: Input,
  others: () => readonly Input[] = () => [],
  key = lineOf(input),
): Support | null {
  const present = objects.reduce<Support | null>(
    (all, it) => bothIf(all, facts.presence(it)),
    FREE,
  );
  const inputs = (): Input[] => [input, ...others()];
  return bothIf(
    present,
    present && facts.ledger.by(key, () => ({ kind, weight, objects, inputs })),
  );
}
