import type { Value } from '../state/entity.ts';
import type { Expression } from '../state/expression.ts';
import { parseExpression } from '../state/parse.ts';

/** Why an action failed, before it is put into its agent's words. */
export type Excuse =
  /** Text, with the objects that it speaks of in their places. */
  | { readonly words: readonly (Value | undefined)[] }
  | { readonly unmet: Expression; valueOf(part: Expression): Value | undefined }
  | { readonly cannot: string; readonly subject?: Value };

/** A need's `why`, as its text and the expressions that stand in braces. */
export function partsOfWhy(why: string): (string | Expression)[] {
  return why.split(/\{([^}]*)\}/).map((part, at) => (at % 2 ? parseExpression(part) : part));
}
