import { toPlain } from '../../state/entity.ts';
import type { World } from '../../world/world.ts';
import { isKeptByTheEngine } from '../outlook/facts.ts';
import { HOLDER, relevanceOf } from '../outlook/relevance.ts';

/**
 * What tells one moment of a play from another, for its story: the relevant states, what there is, and
 * which needs are met. Numbers that change with the mere passing of time are left out.
 */
export function gistOf({ experience, backstage: { registry, story } }: World): string {
  const { topics, timed } = relevanceOf(experience, 'plain');
  const parts: unknown[] = [];
  for (const thing of registry.all) {
    if (!thing.present && !thing.definition) continue;
    parts.push(thing.present && thing.kind.types.join(), thing.isToy && thing.found);
    if (topics.has(HOLDER)) parts.push(thing.holder?.id);
    for (const slot of thing.slots) {
      if (!slot || !topics.has(slot.name)) continue;
      const isDrifting =
        slot.kind === 'number' && (timed.has(slot.name) || isKeptByTheEngine(thing, slot.name));
      if (isDrifting) continue;
      parts.push(toPlain(slot.value));
      for (const [key, value] of slot.related ?? []) parts.push(key.id, toPlain(value));
    }
  }
  for (const step of story.steps) {
    parts.push(...step.spent, '|', ...step.ran, '|');
    if (step.definition.variables.length === 0) parts.push(step.metNeeds());
  }
  return parts.join();
}

/** Whether an errand, an intention or a unit is running that may change a relevant state. */
export function isAnyoneAtWork({ experience, backstage }: World): boolean {
  const { registry, minds, social } = backstage;
  const relevance = relevanceOf(experience, 'plain');
  const isBusy = registry.all.some((thing) => {
    if (!thing.present) return false;
    const mind = minds.of(thing);
    const intention = thing.kind.intentions.find(({ name }) => name === mind.intending);
    if (intention && relevance.isWorthAwaiting(relevance.bodyOf(intention))) return true;
    return thing.canWalk && mind.errands.pending.length > 0;
  });
  return isBusy || social.unitsRunning().some((it) => relevance.isUnitWorthAwaiting(it));
}
