import type { StepDefinition } from '../../engine/story/step-definition.ts';
import { ruleListeners, stepListeners, type Listener } from './listeners.ts';
import type { Subject, Warning } from './warning.ts';

/** The standard commands that a player in trouble depends on. */
const LIFELINES = ['help', 'what now', 'undo', 'start again'];

/** Words that two steps both answer to, and words that a step takes from a rule or a command. */
export function collisions(subject: Subject): Warning[] {
  const { steps } = subject.experience;
  const listeners = stepListeners(subject);
  const rules = ruleListeners(subject);
  const isAlwaysReady = ({ owner }: Listener): boolean =>
    steps.some((step) => step === owner && isUnconditional(step));
  // Steps share one phrase to choose by their needs, and one step may pick a case out of a `for`.
  const isMeant = (first: Listener, second: Listener): boolean =>
    first.key === second.key
      ? !isAlwaysReady(first)
      : first.owner.variables.length < second.owner.variables.length;

  return listeners.flatMap((listener, at): Warning[] => {
    const { owner, place } = listener;
    const warn = (message: string, ...others: string[]): Warning[] =>
      place ? [{ kind: 'collision', place, message, steps: [...others, owner.name] }] : [];
    for (const earlier of listeners.slice(0, at)) {
      const sentence = earlier.owner !== owner && sharedBy(earlier, listener);
      if (!sentence || isMeant(earlier, listener)) continue;
      const rival = earlier.owner.name;
      const outcome = isAlwaysReady(earlier)
        ? `always takes it. Reword one, or give "${rival}" a need.`
        : 'comes first. Reword one, or write both alike to let their needs choose.';
      return warn(
        `"${sentence}" calls for both "${owner.name}" and "${rival}", which ${outcome}`,
        rival,
      );
    }
    for (const rule of rules) {
      const sentence = sharedBy(rule, listener);
      if (sentence)
        return warn(
          `"${sentence}" goes to the step "${owner.name}" alone, so the pragmatics rule "${rule.owner.name}" never hears it. Reword one.`,
        );
    }
    const lifeline = LIFELINES.find((it) => listener.hears(it));
    return lifeline
      ? warn(`The step "${owner.name}" takes "${lifeline}" from the standard command. Reword it.`)
      : [];
  });
}

export function isUnconditional({ needs, once }: StepDefinition): boolean {
  return needs.length === 0 && !once;
}

function sharedBy(a: Listener, b: Listener): string | undefined {
  return b.sentences.find((it) => a.hears(it)) ?? a.sentences.find((it) => b.hears(it));
}
