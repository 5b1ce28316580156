import { thenSet } from '../../behavior/behavior.ts';
import { grammarUseIn } from '../../language/own-grammars.ts';
import { conjunction } from '../../state/expression.ts';
import type { Step } from '../../story/step.ts';
import { cuesFor } from './cues.ts';
import type { Binding } from './evaluation.ts';
import type { Rule } from './ledger.ts';
import { NOBODY, type Reasoning } from './reasoning.ts';
import { both, bothIf, FREE, lighter, LUCK, type Support } from './support.ts';

/** More than any inputs that would do instead, and less than luck. */
const RESCUE_WEIGHT = 100;

/** A step may run whenever it is called for and its needs hold, whatever other steps come first. */
export function addStep(
  reasoning: Reasoning,
  step: Step,
  { withRescues, onStart }: { withRescues: boolean; onStart(): void },
): Rule {
  const { ledger, evaluation, conduct, facts } = reasoning;
  const { variables, needs, sets, on, rescue } = step.definition;
  const condition = conjunction(needs.map(({ that }) => that));
  const event = thenSet(step.definition.do, sets);
  const hasTags = on.some((it) => it.kind === 'say' && grammarUseIn(it.text));
  return ledger.add('step', () => {
    if (rescue && !withRescues) return;
    for (const binding of evaluation.bindings(variables, NOBODY)) {
      const { scope, things, support } = binding;
      const key = things.map(({ id }) => id).join();
      if (step.spent.has(key)) continue;
      const called = callFor(reasoning, step, binding);
      if (called && hasTags) noteTags(reasoning, called);
      const holds = evaluation.test(condition, scope);
      const rearmed = step.ran.has(key)
        ? variables.reduce(
            (found, { type }, at) =>
              lighter(found, things[at] ? facts.membership(things[at], type, false) : null),
            evaluation.test(condition, scope, false),
          )
        : FREE;
      const entry = bothIf(bothIf(rearmed, bothIf(support, holds)), called);
      if (called && facts.breadth === 'full')
        for (const { mime } of needs)
          if (mime) conduct.follow(mime, { scope, entry: both(called, LUCK) });
      if (!entry) continue;
      onStart();
      conduct.follow(event, { scope, entry });
    }
  });
}

function callFor(reasoning: Reasoning, step: Step, { scope, things }: Binding): Support | null {
  const { name, on, rescue, secret } = step.definition;
  if (rescue) {
    const binding = things.map(({ id }) => id);
    return reasoning.ledger.by(`rescue ${name} ${binding.join()}`, () => ({
      kind: 'rescue',
      weight: RESCUE_WEIGHT,
      objects: things,
      inputs: () => [],
      rescue: { step: name, binding },
    }));
  }
  if (on.length === 0) return FREE;
  return on
    .flatMap((it) => cuesFor(reasoning, it, scope, 'cue', secret ? 1.1 : 1))
    .reduce<Support | null>((found, { support }) => lighter(found, support), null);
}

/** A grammar's tags may write any of the story's states. */
function noteTags({ facts, ledger, experience }: Reasoning, called: Support): void {
  const story = facts.parts.registry.require('story');
  const mentioned = JSON.stringify([...experience.grammars]);
  for (const name of story.kind.states.keys())
    if (new RegExp(`\\b${name}\\b`).test(mentioned)) facts.writeAny([story, name], called);
  ledger.work += 100;
}
