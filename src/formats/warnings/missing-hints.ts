import { negation, termsOf, type Expression } from '../../engine/state/expression.ts';
import { printExpression } from '../../engine/state/print.ts';
import type { Need, StepDefinition } from '../../engine/story/step-definition.ts';
import { isUnconditional } from './collisions.ts';
import { keyOf } from './listeners.ts';
import type { Subject, Warning } from './warning.ts';

/** Needs that can refuse the player, and have no words of the author's to do it with. */
export function missingHints({ file, experience: { steps } }: Subject): Warning[] {
  const byInput = new Map<string, StepDefinition[]>();
  const keysOf = ({ on, variables }: StepDefinition): string[] =>
    on.map((it) => keyOf(it, variables));
  for (const step of steps)
    for (const key of keysOf(step)) byInput.set(key, [...(byInput.get(key) ?? []), step]);

  return steps.flatMap((step) => {
    const written = file.get('story').get(step.name).get('needs').lines();
    return step.needs.flatMap((need, at): Warning[] => {
      const isHinted = need.hint !== undefined || need.mime || need.phrases.length > 0;
      if (isHinted || !keysOf(step).some((key) => canRefuse(step, need, byInput.get(key) ?? [])))
        return [];
      const message = `The need ${printExpression(need.that)} has no hint, so "${step.name}" refuses in stock words. Write it as "that", with a "hint".`;
      return [
        { kind: 'no-hint', place: written[at]?.start ?? step.place, message, steps: [step.name] },
      ];
    });
  });
}

/** Of the steps for one input, only the first unspent one gives a hint, and only if none can run. */
function canRefuse(step: StepDefinition, need: Need, rivals: readonly StepDefinition[]): boolean {
  if (rivals.slice(0, rivals.indexOf(step)).some(({ once }) => !once)) return false;
  const terms = rivals.flatMap(({ needs }) => needs.flatMap(({ that }) => termsOf(that)));
  return !rivals.some(isUnconditional) && !terms.some((it) => areOpposites(it, need.that));
}

function areOpposites(a: Expression, b: Expression): boolean {
  const denies = (one: Expression, other: Expression): boolean =>
    printExpression(one) === printExpression(negation(other));
  return denies(a, b) || denies(b, a);
}
