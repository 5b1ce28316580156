import type { SmartObject } from '../../objects/smart-object.ts';
import type { BeliefDefinition } from '../../objects/template.ts';
import { inTurn, set, when } from '../model/change.ts';
import type { Rule } from '../model/model.ts';
import {
  and,
  apply,
  choose,
  constant,
  FALSE,
  not,
  same,
  TRUE,
  UNDEFINED,
  type Term,
} from '../model/term.ts';
import type { Draft } from './draft.ts';

/** As in `mind/beliefs.ts`, each is written only when its conclusion changes. */
export function beliefRules(draft: Draft): Rule[] {
  const { cast, cells } = draft;
  return cast.things.flatMap((thing) =>
    cast.kindsOf(thing).flatMap((kind) =>
      kind.beliefs.map((belief): Rule => {
        const last = cells.conclusion(thing, kind, belief.name);
        const next = conclusionOf(belief, thing, draft);
        return {
          role: 'belief',
          when: and(cells.present(thing), cells.hasKind(thing, kind), not(same(last, next))),
          does: inTurn(
            set(last, next),
            when(not(same(last, UNDEFINED)), cells.write(thing, belief.name, last)),
          ),
        };
      }),
    ),
  );
}

function conclusionOf(belief: BeliefDefinition, owner: SmartObject, draft: Draft): Term {
  const scope = new Map([
    ['self', constant(owner)],
    ['agent', constant(owner)],
  ]);
  const [value, gate] = [draft.term(belief.value, scope), draft.term(belief.gate, scope)];
  if (belief.mode === 'remembers') return choose(gate, FALSE, choose(value, TRUE, UNDEFINED));
  const concluded = apply('otherwise', value, draft.cells.blank(owner, belief.name));
  return belief.mode === 'perceives' ? choose(gate, concluded, UNDEFINED) : concluded;
}
