import type { Description, Naming } from '../../language/english/syntax.ts';
import { capitalized, the } from '../../language/words.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { denote, NEAREST } from './denotation.ts';
import {
  NOTHING,
  preferring,
  suits,
  type Discourse,
  type Referent,
  type Role,
} from './discourse.ts';
import { isInside, isRoom, stepFrom } from './places.ts';
import { resolvePronoun } from './pronouns.ts';

/** What a noun phrase refers to. Where that cannot be told, it leaves a snag in the discourse. */
export function resolve(discourse: Discourse, description: Description, role: Role): Referent {
  if (description.kind === 'noun') return resolveNaming(discourse, description, role);
  if (description.kind === 'pronoun') {
    const referent = resolvePronoun(discourse, description.pronoun, role);
    if (!description.except) return referent;
    const { objects } = resolve(discourse, description.except, { ...role, key: `${role.key}-` });
    return { objects: referent.objects.filter((it) => !objects.includes(it)) };
  }
  const members = description.members.map((member, at) =>
    resolve(discourse, member, { ...role, key: `${role.key}.${at}` }),
  );
  return {
    objects: members.flatMap(({ objects, isAny }) => (isAny ? objects.slice(0, 1) : objects)),
  };
}

function resolveNaming(discourse: Discourse, naming: Naming, role: Role): Referent {
  const { vocabulary, attention } = discourse;
  const { agent } = role;
  if (naming.noun !== null && !vocabulary.isNoun(naming.noun)) {
    if (/^(floor|ground)$/.test(naming.noun) && agent)
      return { objects: [], spot: stepFrom(agent, 0, 0.5) };
    discourse.snags.push({ kind: 'unknown', role: 'noun', word: naming.noun });
    return NOTHING;
  }
  const inner = (it: Description): readonly SmartObject[] | undefined =>
    it.kind === 'pronoun' ? aside(discourse, it, role) : vocabulary.candidates(it);
  const { objects: all, isPlural, isContradicted } = denote(naming, vocabulary, inner, role.among);
  const noun = naming.noun ?? 'one';
  // "Take Sarah's glass to her".
  const owners = naming.owner?.kind === 'noun' ? (inner(naming.owner) ?? []) : [];
  if (owners.length === 1) discourse.mentions.unshift({ objects: owners });
  if (isContradicted || all.length === 0) {
    const [owner] = (naming.owner && inner(naming.owner)) ?? [];
    const thing = [...naming.qualities, noun].join(' ');
    const has =
      owner?.id === 'player' ? 'You have' : owner && `${capitalized(the(owner.label))} has`;
    discourse.refuse(has ? `${has} no ${thing}.` : `There is no ${thing} here.`);
    return all.length === 1 ? { objects: all } : NOTHING;
  }
  const others = naming.qualities.includes('other')
    ? (it: SmartObject) => !discourse.recent().includes(it) && it.holder !== agent
    : () => true;
  const objects = preferring(
    all,
    (it) => it !== agent,
    (it) => suits(it, role),
    others,
  );
  if (naming.count)
    return { objects: discourse.anyOf(objects, role).objects.slice(0, naming.count) };
  if (naming.determiner === 'any') return discourse.anyOf(objects, role);
  if (naming.qualities.some((word) => NEAREST.includes(word)))
    return { objects: discourse.byDistance(objects, agent).slice(0, 1) };
  if (naming.determiner === 'all' || isPlural) return { objects };
  const isShown = naming.determiner === 'this' || naming.side === 'here' || naming.side === 'there';
  const likely = preferring(
    objects,
    (it) => isShown && it === discourse.shown().find((shown) => objects.includes(shown)),
    (it) => it.id === attention.aim,
    (it) => role.isHandling === true && (it.holder === agent || discourse.inHand.includes(it)),
    (it) => agent !== undefined && isRoom(it) && isInside(vocabulary.ground, agent, it),
    (it) => it === discourse.recent().find((recent) => objects.includes(recent)),
  );
  // Nobody could say which stretch of a real wall they mean.
  if (likely.length === 1 || likely.some((it) => it.isSurface))
    return { objects: discourse.byDistance(likely, undefined).slice(0, 1) };
  return discourse.choose(likely, role, `Which ${[...naming.qualities, noun].join(' ')}`, true);
}

/** An owner or a landmark, which is never worth a question. */
function aside(
  discourse: Discourse,
  description: Description,
  { key, agent }: Role,
): readonly SmartObject[] | undefined {
  const before = discourse.snags.length;
  const { objects } = resolve(discourse, description, { key: `${key}+`, agent });
  discourse.snags.length = before;
  return objects.length > 0 ? objects : undefined;
}
