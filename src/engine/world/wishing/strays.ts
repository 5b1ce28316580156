import { lineageOf, STRAY_TYPE } from '../../objects/hierarchy.ts';
import type { TypeDefinition } from '../../objects/template.ts';

/** An animal whose types give it no intentions gets the library's mind. */
export function withMind(
  given: readonly string[],
  types: ReadonlyMap<string, TypeDefinition>,
): readonly string[] {
  const lineage = lineageOf(given, types);
  const hasMind = lineage.some((type) => types.get(type)?.intentions.length);
  return lineage.includes('Animal') && !hasMind ? [...given, STRAY_TYPE] : given;
}
