import { isAuthored } from '../../language/english/verbs.ts';
import type { ActionSources } from '../../objects/actions.ts';
import type { ActionDefinition } from '../../objects/affordance.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { statesChangedBy } from '../../story/graph.ts';
import type { StoryDefinition } from '../../story/step-definition.ts';
import { isKindOf } from './standard-actions.ts';

/** The states that standard actions change, with those actions. */
export const SWITCHING: Readonly<Record<string, readonly string[]>> = {
  open: ['open', 'close', 'slideOpen', 'slideShut'],
  lit: ['switchOn', 'switchOff'],
};

/** Keeps "create a man" and "man, open the door" from being the answer to every puzzle. */
export class PuzzlePieces {
  private changed?: ReadonlySet<string>;

  constructor(private readonly play: StoryDefinition & ActionSources) {}

  /** The play's own people may always be told: their author put them there. */
  forbids(agent: SmartObject, action: ActionDefinition, subject: SmartObject): boolean {
    const { play } = this;
    const isOwnPerson = !agent.isGuest && agent.lineage.has('Person');
    if (!play.goal || isOwnPerson || subject.isGuest || isAuthored({ action })) return false;
    const changed = (this.changed ??= statesChangedBy(play.steps, play));
    return Object.entries(SWITCHING).some(([name, actions]) => {
      const state = isKindOf(action, actions) ? subject.kind.states.get(name) : undefined;
      return state !== undefined && (!state.isStandard || changed.has(name));
    });
  }
}
