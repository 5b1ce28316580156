import { nodesIn } from '../../behavior/behavior.ts';
import { lineageOf, ROOT_TYPE, STRAY_TYPE } from '../../objects/hierarchy.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { partsOf, type Expression } from '../../state/expression.ts';
import { objectsIn } from '../../story/input.ts';
import type { Experience } from '../../world/experience.ts';
import type { Cast } from '../grounding/cast.ts';
import type { Draft } from '../grounding/draft.ts';
import { beyond, inTurn, NOTHING, set } from '../model/change.ts';
import type { Move } from '../model/model.ts';
import { and, not, TRUE, unknown } from '../model/term.ts';
import { isAuthored } from '../outlook/declarations.ts';
import { dismissalOf, plainWishFor, redefinitionOf, wishFor } from '../outlook/guest-rules.ts';
import { MOST_WISHED } from '../../world/wishing/limits.ts';

/** What a move does with a guest, whose name is known only once it has been wished for. */
export interface GuestNote {
  readonly guest: string;
  readonly deed: 'wish' | 'dismiss' | { readonly type: string };
}

interface Supply {
  readonly type: string;
  readonly spares: readonly SmartObject[];
  /** The story tells these apart, so one that has gone cannot stand for the next. */
  readonly isIndividual: boolean;
  /** Stands for all that are wished for once the spares are used, unless a count tells those apart. */
  readonly extra?: SmartObject | 'counted';
}

const INDIVIDUALS = 3;
/** Each guest that may take each type multiplies the states. */
const MOST_REDEFINABLE = 4;
const RAN_OUT = 'The player may wish for more things than the search keeps track of.';

/** Wishing, redefining and taking away. With `isBounded`, nobody wishes for more than it provides. */
export function wishing(
  cast: Cast,
  types: readonly string[],
  isBounded: boolean,
): (draft: Draft) => Move[] {
  const { parts, experience } = cast;
  const present = cast.things.filter((it) => it.isGuest && it.present);
  const supplies = types.flatMap((type): Supply[] => {
    const name = experience.types.get(type)?.names[0];
    if (name === undefined || !plainWishFor(type, parts)) return [];
    const { counted, isIndividual } = demandFor(type, experience);
    const length = isIndividual ? INDIVIDUALS : Math.min(counted, MOST_WISHED);
    const make = (): SmartObject => cast.add([type], [`wished ${name}`]);
    const spares = Array.from({ length }, make);
    if (!isIndividual || isBounded) return [{ type, spares, isIndividual }];
    return [{ type, spares, isIndividual, extra: counted > length ? 'counted' : make() }];
  });
  const spares = supplies.flatMap((it) => it.spares);
  const isFew = spares.length <= MOST_REDEFINABLE && !supplies.some((it) => it.isIndividual);
  const redefinable = [...present, ...(isFew ? spares : [])];
  const targets = [...new Set([...types, ...(present.length > 0 ? [ROOT_TYPE] : [])])];
  for (const guest of redefinable) for (const type of targets) cast.mayBecome(guest, [type]);

  return (draft) => {
    if (!isFew && types.length > 1)
      draft.assume('The player takes a wish away and makes another, rather than redefining it.');
    const own = cast.things.flatMap((thing): Move[] => {
      const input = wishFor(thing, parts);
      return input
        ? [{ input, cost: 1, when: not(draft.present(thing)), does: draft.create(thing) }]
        : [];
    });
    const dismissals = [...present, ...spares].map((guest): Move => ({
      input: dismissalOf(guest, cast.things),
      cost: 1,
      when: draft.present(guest),
      does: draft.remove(guest),
      note: { guest: guest.id, deed: 'dismiss' } satisfies GuestNote,
    }));
    const redefinitions = redefinable.flatMap((guest) =>
      targets.flatMap((type): Move[] => {
        const input = redefinitionOf(guest, type, parts);
        const note: GuestNote = { guest: guest.id, deed: { type } };
        const does = draft.become(guest, [type]);
        return input ? [{ input, cost: 1, when: draft.present(guest), does, note }] : [];
      }),
    );
    const wishes = supplies.flatMap((it) => wishesFrom(it, draft));
    return [...own, ...wishes, ...redefinitions, ...dismissals];
  };
}

function wishesFrom({ type, spares, isIndividual, extra }: Supply, draft: Draft): Move[] {
  const input = plainWishFor(type, draft.cast.parts) ?? null;
  const flags = spares.map((it) =>
    isIndividual ? draft.cells.flag(`${it.id} has been wished for`, false) : draft.present(it),
  );
  const moves = spares.map((spare, at): Move => {
    const flag = flags[at] ?? draft.present(spare);
    const fresh = draft.cast.kindsOf(spare).length > 1 ? draft.become(spare, [type]) : NOTHING;
    return {
      input,
      cost: 1,
      when: and(...flags.slice(0, at), not(flag)),
      does: inTurn(fresh, draft.create(spare), isIndividual ? set(flag, TRUE) : NOTHING),
      note: { guest: spare.id, deed: 'wish' } satisfies GuestNote,
    };
  });
  if (!extra) return moves;
  // One more matters only to a story that may come to read whether this one is there.
  const does = extra === 'counted' ? beyond(RAN_OUT) : set(draft.present(extra), unknown(RAN_OUT));
  return [...moves, { input, cost: 1, when: and(...flags), does }];
}

/** How many of a type no count can tell from more, and whether the story tells them apart otherwise. */
function demandFor(
  type: string,
  { steps, goal, types, objects, behaviors }: Experience,
): { counted: number; isIndividual: boolean } {
  const lineage = lineageOf([type], types);
  const templates = [...[...types.values()].filter(({ name }) => name !== STRAY_TYPE), ...objects];
  const intentions = templates.flatMap((it) => it.intentions);
  const own = behaviors.filter(isAuthored);
  const nodes = [...steps, ...intentions, ...own].flatMap((it) => nodesIn(it.do));
  const ranged = [
    ...[...steps, ...intentions].flatMap(({ variables }) => variables.map((it) => it.type)),
    ...steps.flatMap(({ on }) => on.flatMap(objectsIn)),
    ...nodes.flatMap((it) => (it.kind === 'each' ? it.range.variable.type : [])),
  ];
  const hasMind = lineage.some((it) => {
    const { beliefs = [], intentions = [] } = types.get(it) ?? {};
    return beliefs.length + intentions.length > 0;
  });
  const effects = [...steps, ...intentions, ...own].flatMap((it) => it.sets);
  const expressions = [
    ...(goal ? [goal] : []),
    ...[...steps, ...own].flatMap(({ needs }) => needs.map(({ that }) => that)),
    ...templates.flatMap(({ beliefs }) => beliefs.flatMap(({ value, gate }) => [value, gate])),
    ...intentions.map(({ when }) => when),
    ...nodes.flatMap((it) => ('condition' in it ? it.condition : [])),
    ...[...effects, ...nodes.flatMap((it) => ('effects' in it ? it.effects : []))].map(
      (it) => it.value,
    ),
  ];
  const isCount = (it: Expression): boolean =>
    it.kind === 'call' &&
    it.name === 'count' &&
    it.args[0]?.kind === 'name' &&
    lineage.includes(it.args[0].name);
  const needed = (it: Expression): number => {
    if (isCount(it)) return Infinity;
    const sides = it.kind === 'binary' && /[<>=]/.test(it.operator) ? partsOf(it) : [];
    const bound = sides.find((side) => side.kind === 'literal')?.value;
    if (sides.some(isCount) && typeof bound === 'number') return Math.floor(bound) + 1;
    return Math.max(1, ...partsOf(it).map(needed));
  };
  const counted = Math.max(1, ...expressions.map(needed));
  const isRanged = ranged.some((it) => lineage.includes(it));
  return { counted, isIndividual: hasMind || isRanged || counted > MOST_WISHED + 1 };
}
