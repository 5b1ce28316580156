import { maskOf, resourcesIn } from '../behavior/resources.ts';
import { clamp } from '../math/scalar.ts';
import { toSeconds } from '../math/time.ts';
import { isMark } from '../room/approach.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import { bearingOf } from '../social/wrap-ons/attitude.ts';
import { toPlain } from '../state/entity.ts';
import { describeContest } from './contest.ts';
import type { Parts } from './parts.ts';
import type { Scene, SceneAct, SceneObject } from './scene.ts';

const ORDINARY_HEIGHT = 0.6;
const GAZE = maskOf(['gaze']);

export function describeScene(parts: Parts): Scene {
  const { space, ground, registry, story, conversation, commands } = parts;
  const phrases = commands.phrases();
  return {
    time: space.trace.seconds,
    ground: { width: ground.width, depth: ground.depth },
    roomIsKnown: ground.plan !== null,
    objects: ground
      .things()
      .filter((it) => !isMark(it))
      .map((object) => describeObject(object, parts)),
    player: { ...registry.require('player').position },
    selected: conversation.selected?.id ?? null,
    question: conversation.question?.text ?? null,
    phrases,
    gestures: gesturesWanted(parts, true),
    tappable: gesturesWanted(parts, false),
    isNudging:
      conversation.proposal === 'suggested' || conversation.suggested.includes(phrases[0] ?? ''),
    progress: story.progress,
    ...(parts.hasWeights && { contest: describeContest(registry) }),
  };
}

function gesturesWanted({ story, social }: Parts, withSecrets: boolean): string[] {
  const inSteps = story.steps.flatMap(({ definition }) =>
    definition.secret && !withSecrets
      ? []
      : definition.on.flatMap((on) => (on.kind === 'gesture' ? [on.name] : [])),
  );
  return [...new Set([...inSteps, ...social.gestures(withSecrets)])];
}

function describeObject(object: SmartObject, parts: Parts): SceneObject {
  const { space, minds, lexicon, bearings } = parts;
  const { id, label, kind, marker, heading, found, guise } = object;
  const { look, height, radius, floats, voice, area, top } = kind.traits;
  // A wish for "a hen" is a hen, but a hippo that is called a person does not look like one.
  const isNamedForItsType = (name = ''): boolean =>
    kind.lineage.has(lexicon.typeCalled(name) ?? '');
  const token =
    object.isGuest && !object.isToy && !(look && [label, guise?.noun].some(isNamedForItsType));
  const running = (object.arbiter?.requests ?? []).flatMap(({ state }) =>
    state.granted && state.waitingSince === null ? [state] : [],
  );
  const acts = running.flatMap(
    ({ act, age, since, target, held, args = [], line = null, pace = 1 }): SceneAct[] => {
      const elapsed = pace * toSeconds(space.trace.now - (since ?? 0));
      return act
        ? [{ key: age, name: act, elapsed, target, args, line, resources: resourcesIn(held) }]
        : [];
    },
  );
  const { thought } = minds.of(object);
  const watched = running.find(({ held, target }) => held & GAZE && target)?.target;
  const attended = watched ?? acts.find(({ target }) => target)?.target;
  const attitude = bearingOf(
    object,
    attended ? space.entity(attended) : undefined,
    bearings,
    space,
  );
  const states = [...kind.states.keys()].map(
    (name) => [name, toPlain(space.slot(object, name).value)] as const,
  );
  return {
    id,
    label,
    look: token ? null : look,
    token,
    ...(guise && { noun: guise.noun }),
    ...(guise?.picture && { picture: guise.picture }),
    ...(guise?.color && { color: guise.color }),
    types: [...kind.lineage],
    height,
    radius,
    position: { ...object.position },
    heading,
    holder: object.holder?.id ?? null,
    movable: object.isMovable,
    floats: floats !== null,
    voice: { ...voice, pitch: voice.pitch ?? clamp(Math.sqrt(ORDINARY_HEIGHT / height), 0.6, 2) },
    toy: marker === null || object.isStandIn ? null : { marker, found },
    standIn: object.isStandIn,
    surface: object.isSurface,
    area: area && { width: area.width, depth: area.depth },
    top,
    stance: object.stance,
    states: Object.fromEntries(states),
    acts,
    gaze: watched ?? thought?.about.id ?? null,
    ...(attitude && { attitude }),
    thought: thought && { about: thought.about.id, mood: thought.mood },
  };
}
