import { changesIn } from '../model/change.ts';
import type { Model, Rule } from '../model/model.ts';
import { saturate } from '../model/saturate.ts';
import { addTo } from '../model/simplify.ts';
import { slice } from '../model/slice.ts';
import type { Budget } from './budget.ts';
import type { GoalSearch } from './goal.ts';
import { Machine, type Action } from './machine.ts';
import { Reduction } from './reduction.ts';
import { Search } from './search.ts';

/** After a search of this size, one for all the other steps is likely cheaper than one for each. */
const MOST_STATES_FOR_ONE = 20_000;

/**
 * Those of `steps` that never begin, or null at a limit. A reduced search answers only for its
 * targets, so each step that no search has yet come across gets one of its own.
 */
export function findUnreachable(
  model: Model,
  steps: readonly string[],
  goal: GoalSearch,
  budget: Budget,
  isReduced: boolean,
): string[] | null {
  const isUnseen = (step: string): boolean => !budget.started.has(step);
  const everywhere = byStep(model.rules, (rule) => rule);
  const searched = byStep(
    goal.search.isComplete && !goal.search.isReduced ? goal.machine.actions : [],
    (it) => it.rule,
  );
  const isInOpening = stepsIn(model.opening);
  let open = steps.filter(
    (step) =>
      isUnseen(step) &&
      (everywhere.get(step)?.length !== searched.get(step)?.length || isInOpening.has(step)),
  );
  if (open.length === 0) return steps.filter(isUnseen);

  const machine = new Machine(saturate(slice(model, new Set(open))), budget.started);
  const reduction = isReduced ? new Reduction(machine) : undefined;
  const actions = byStep(machine.actions, (it) => it.rule);
  // The last in the file tends to need the most others, which are then seen on the way.
  for (let together = 1; open.length > 0;) {
    const sought = open.slice(-together);
    const search = new Search(machine, reduction, budget);
    let targets: Action[] = [];
    let seen = -1;
    do {
      if (seen < budget.started.size)
        targets = sought.filter(isUnseen).flatMap((it) => actions.get(it) ?? []);
      seen = budget.started.size;
    } while (targets.length > 0 && search.advance(targets));
    if (targets.length > 0 && !search.isComplete) return null;
    if (search.isComplete && !search.isReduced) break;
    open = open.filter((it) => isUnseen(it) && !sought.includes(it));
    if (search.size > MOST_STATES_FOR_ONE) together = open.length;
  }
  return steps.filter(isUnseen);
}

function stepsIn(change: Rule['does']): Set<string> {
  return new Set(changesIn(change).flatMap((it) => (it.kind === 'start' ? it.step : [])));
}

function byStep<Item>(items: readonly Item[], ruleOf: (item: Item) => Rule): Map<string, Item[]> {
  const lists = new Map<string, Item[]>();
  for (const item of items) for (const step of stepsIn(ruleOf(item).does)) addTo(lists, step, item);
  return lists;
}
