import { changesIn, mayGoBeyond } from '../model/change.ts';
import type { Model, Rule } from '../model/model.ts';
import { saturate } from '../model/saturate.ts';
import { addTo } from '../model/simplify.ts';
import { slice } from '../model/slice.ts';
import type { Budget } from './budget.ts';
import type { GoalSearch } from './goal.ts';
import { Machine } from './machine.ts';
import { Reduction } from './reduction.ts';
import { MOST_STATES_FOR_ONE, Search } from './search.ts';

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
  // A step with no rule left can never run, unless something beyond the search opens the way.
  const isOpenEnded =
    !goal.search.isComplete &&
    [model.opening, ...model.rules.map(({ does }) => does)].some(mayGoBeyond);
  const isInOpening = stepsIn(model.opening);
  const isDecided = (step: string): boolean =>
    !isOpenEnded &&
    !isInOpening.has(step) &&
    everywhere.get(step)?.length === searched.get(step)?.length;
  let open = steps.filter((step) => isUnseen(step) && !isDecided(step));
  if (open.length === 0) return steps.filter(isUnseen);

  const machine = new Machine(saturate(slice(model, new Set(open))), budget.started);
  const reduction = isReduced ? new Reduction(machine) : undefined;
  const actions = byStep(machine.actions, (it) => it.rule);
  // The last in the file tends to need the most others, which are then seen on the way.
  for (let together = 1; open.length > 0;) {
    const sought = open.slice(-together);
    const search = new Search(machine, reduction, budget);
    for (let left = sought.filter(isUnseen); left.length > 0; left = left.filter(isUnseen)) {
      const targets = left.flatMap((it) => actions.get(it) ?? []);
      const seen = budget.started.size;
      while (budget.started.size === seen && search.advance(targets));
      if (budget.started.size === seen) break;
    }
    if (sought.some(isUnseen) && !search.isComplete) return null;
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
