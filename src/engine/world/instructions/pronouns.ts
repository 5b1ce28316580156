import type { Pronoun } from '../../language/english/syntax.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { NOTHING, suits, type Discourse, type Referent, type Role } from './discourse.ts';
import { stepFrom } from './places.ts';

/** In half turns to the left. */
const TURNS: Partial<Record<Pronoun, number>> = { forward: 0, left: 0.5, backward: 1, right: -0.5 };

/** Each pronoun has its own order of candidates, and takes the first that suits its role. */
export function resolvePronoun(discourse: Discourse, pronoun: Pronoun, role: Role): Referent {
  const { vocabulary, attention } = discourse;
  const { agent } = role;
  const player = vocabulary.ground.registry.require('player');
  const turn = TURNS[pronoun];
  if (turn !== undefined) return agent ? { objects: [], spot: stepFrom(agent, turn, 1) } : NOTHING;
  const first = (referents: readonly Referent[]): Referent =>
    referents.find(({ objects }) => objects.length > 0 && objects.every((it) => suits(it, role))) ??
    referents.find(({ objects }) => objects.length > 0) ??
    discourse.ask(
      pronoun === 'him'
        ? { ...role, among: discourse.characters(), question: 'Who do you mean?' }
        : role,
    );
  const each = (objects: readonly SmartObject[]): Referent[] =>
    objects.map((it) => ({ objects: [it] }));
  const spokenOf = [
    ...discourse.mentions,
    ...attention.mentioned.map((ids) => ({ objects: discourse.objectsOf(...ids) })),
  ].filter(
    (it: Referent) =>
      it.variable || it.objects.some((object) => object !== agent && object !== player),
  );
  const held = discourse.suitable(role).filter((it) => role.isHandling && it.holder === agent);
  const handled = each(role.isHandling ? [...discourse.inHand, ...held] : []);
  const isPerson = ({ objects }: Referent): boolean =>
    objects.every((it) => it.lineage.has('Person'));
  const shown = each(discourse.shown().filter((it) => it !== agent));
  switch (pronoun) {
    case 'me':
      return { objects: [player] };
    case 'you':
      return { objects: agent ? [agent] : [] };
    case 'everyone':
      return { objects: discourse.characters().filter((it) => it !== agent) };
    case 'others': {
      const others = discourse.company.filter((it) => it !== agent);
      return others.length > 0 ? { objects: others } : discourse.ask(role);
    }
    case 'someone':
      return discourse.anything({ ...role, among: discourse.characters() });
    case 'something':
      return (
        discourse.mentions.find((it) => it.variable && !isPerson(it)) ?? discourse.anything(role)
      );
    case 'everything':
      return { objects: discourse.suitable(role).filter((it) => it.isMovable && !it.canWalk) };
    case 'this':
      return first([
        ...(discourse.isRayTaken && !attention.spot
          ? [...each(discourse.objectsOf(attention.selected)), ...handled]
          : []),
        ...shown,
        ...handled,
        ...spokenOf,
      ]);
    case 'him':
      return first(
        [
          ...discourse.mentions,
          ...each(discourse.earlier),
          ...spokenOf,
          ...shown,
          ...each(discourse.objectsOf(...attention.addressed)),
        ].filter(({ objects }) => objects[0] !== agent && objects.every((it) => it.canWalk)),
      );
    case 'them':
      return first([
        ...spokenOf.filter((it: Referent) => it.variable),
        ...(discourse.inHand.length > 0 && role.isHandling ? [{ objects: discourse.inHand }] : []),
        ...spokenOf,
        ...shown,
      ]);
    case 'it':
      return first([
        ...spokenOf.filter((it: Referent) => it.variable && !isPerson(it)),
        ...handled,
        ...[...spokenOf, ...shown].filter((it) => !isPerson(it)),
      ]);
    default:
      return place(discourse, pronoun, role);
  }
}

/** "Here" or "there". */
function place(discourse: Discourse, pronoun: Pronoun, role: Role): Referent {
  const { aim, spot } = discourse.attention;
  if (spot) return { objects: [], spot };
  const aimed = discourse
    .objectsOf(aim)
    .filter((it) => it !== role.agent && !discourse.mentions[0]?.objects.includes(it));
  if (aimed.length > 0) return { objects: aimed };
  if (pronoun === 'here') return { objects: discourse.objectsOf('player') };
  const named = discourse.mentions.find(({ objects }) =>
    objects.every((it) => !discourse.inHand.includes(it)),
  );
  return named ?? discourse.ask({ ...role, question: 'Where?' });
}
