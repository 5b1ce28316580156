import { hashText } from '../math/hash.ts';
import { toTicks } from '../math/time.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import { isSameStep, VIA, type Advice, type Lead, type Obstacle } from '../story/advice.ts';
import type { Experience } from '../world/experience.ts';
import { PLAINEST } from '../world/hints/prompter.ts';
import type { Job, Snapshot } from '../world/snapshot.ts';
import { World } from '../world/world.ts';
import { planFrom, reachOf, type Plan, type PlannedMove } from './plan.ts';
import { gistOf, isAnyoneAtWork } from './play/gist.ts';
import { headingFor, withoutSecrets } from './variants.ts';

type Route = Extract<Plan, { kind: 'plan' }>;
type Way = Omit<Lead, 'gist'> | 'wait';

/** How long after its own wait a move may take to meet a need, and how often that is looked at. */
const AFTERMATH_SECONDS = 3;
const GLANCE = toTicks(0.5);
const ANSWERING = toTicks(30);
const LONGEST_STEP_SECONDS = 60;

const WAIT: Advice = { reach: 'unknown', work: 0, shouldWait: true };

/** Answers a world's job: whether its goal is in reach, and for a hint what to do next. */
export function advise(experience: Experience, job: Job): Advice {
  const { request, snapshot, last } = job;
  if (!request) return check(experience, job);
  const world = new World(experience, { snapshot });
  const { running, waiting } = snapshot.story;
  const gist = hashText([gistOf(world), running?.name, waiting.length].join(), 0);
  // A hint that is growing needs no new plan, unless something that matters has changed.
  if (last?.lead.gist === gist && last.level < PLAINEST)
    return { reach: 'open', work: 0, lead: last.lead };
  // Someone who is still answering the player may be about to move the story on.
  const isFresh = snapshot.tick - (snapshot.guide?.actedAt ?? 0) < ANSWERING;
  if (!request.isAsked && isFresh && isAnyoneAtWork(world)) return WAIT;
  const carried = world.objects.filter(isCarried).map(({ id }) => id);
  // No plan has a move for opening the hand, and a character may be waiting for what is in it.
  const freely = carried.length > 0 ? wayFrom(letGo(carried, world)) : undefined;
  if (freely === 'wait') return { ...WAIT, putDown: carried[0] };
  const way = freely ?? wayFrom(carried.length > 0 ? new World(experience, { snapshot }) : world);
  if (way === 'wait') return WAIT;
  if (way) return { reach: 'open', work: 0, lead: { ...way, gist } };
  const outlook = check(experience, job);
  return outlook.reach === 'lost' ? outlook : { ...outlook, reach: 'unknown' };
}

function check(experience: Experience, { snapshot, before }: Job): Advice {
  const reach = reachOf(experience, snapshot);
  const { work } = reach;
  if (reach.kind !== 'out-of-reach') return { reach: 'open', work };
  const wasOpen = before && reachOf(experience, before).kind === 'open';
  return {
    reach: 'lost',
    work,
    ...(reach.rescue && { rescue: reach.rescue }),
    ...(wasOpen && { wasOpen }),
  };
}

/** No plan runs through a rescue, so one that the steps under way will call for has to be waited out. */
function isRescueAhead(experience: Experience, snapshot: Snapshot): boolean {
  if (!experience.steps.some(({ rescue }) => rescue)) return false;
  const world = new World(experience, { snapshot });
  playOn(world, LONGEST_STEP_SECONDS, () => world.backstage.story.isAtRest);
  const reach = reachOf(experience, world.snapshot());
  return reach.kind === 'out-of-reach' && reach.rescue !== null;
}

/** What a play starts the player off with is theirs to keep hold of. */
function isCarried({ present, holder, definition }: SmartObject): boolean {
  return present && holder?.id === 'player' && definition?.start?.object !== 'player';
}

function letGo(ids: readonly string[], world: World): World {
  for (const object of ids) world.sense({ kind: 'release', object });
  return world;
}

/** It plays `world` on. */
function wayFrom(world: World): Way | undefined {
  const snapshot = world.snapshot();
  if (!world.backstage.story.isAtRest && isRescueAhead(world.experience, snapshot)) return 'wait';
  const scenic = snapshot.guide?.isLost ? undefined : scenicWay(world, snapshot);
  return scenic ?? directWay(world, snapshot);
}

/** Toward the first of `hints.via` that is unmet, can be met, and does not cost the goal. */
function scenicWay(world: World, snapshot: Snapshot): Way | undefined {
  const { experience } = world;
  for (const [need, { that }] of (experience.hints?.via ?? []).entries()) {
    if (world.condition(that).holds([])) continue;
    const route = routeIn(headingFor(experience, that), snapshot);
    if (!route) continue;
    const move = firstMove(route, snapshot);
    if (!move) return 'wait';
    const copy = new World(experience, { snapshot });
    playOn(copy, route.wait);
    copy.tick(move.input);
    playOn(copy, move.wait);
    if (reachOf(experience, copy.snapshot()).kind === 'out-of-reach') continue;
    return wayBy(move, { step: VIA, binding: [], need }, experience);
  }
  return undefined;
}

function directWay(world: World, snapshot: Snapshot): Way | undefined {
  const route = routeIn(world.experience, snapshot);
  if (!route) return undefined;
  const move = firstMove(route, snapshot);
  if (!move) return 'wait';
  const present = world.obstacles();
  const purpose = purposeOf(move, route, world);
  // The hint for a need would not be true until the running step has brought that need up.
  const isEarly =
    purpose && !present.some((it) => isSameStep(it, purpose) && it.need === purpose.need);
  return isEarly ? 'wait' : wayBy(move, purpose, world.experience);
}

function routeIn(experience: Experience, snapshot: Snapshot): Route | undefined {
  const plan = planFrom(experience, snapshot);
  if (plan.kind !== 'plan') return undefined;
  if (!plan.moves.some((move) => isSecret(move, experience))) return plan;
  const open = planFrom(withoutSecrets(experience), snapshot);
  return open.kind === 'plan' ? open : plan;
}

/** None where the first thing to do is to wait. A running step is no reason to, since inputs queue. */
function firstMove({ moves, wait }: Route, { story }: Snapshot): PlannedMove | undefined {
  return wait === 0 || story.running ? moves[0] : undefined;
}

function wayBy(move: PlannedMove, purpose: Obstacle | undefined, experience: Experience): Way {
  return {
    move: move.input,
    ...(purpose && { purpose }),
    ...(isSecret(move, experience) && { isSecret: true }),
  };
}

function isSecret({ steps: [name] }: PlannedMove, { steps }: Experience): boolean {
  return steps.some((step) => step.name === name && step.secret && step.on.length > 0);
}

/** Of the needs that hold up a route's steps, the first that its first move meets. */
function purposeOf(move: PlannedMove, route: Route, world: World): Obstacle | undefined {
  playOn(world, route.wait);
  const obstacles = world.obstacles();
  const ahead = route.moves
    .flatMap(({ steps }) => steps)
    .flatMap((name) => obstacles.filter(({ step }) => step === name));
  if (ahead.length === 0) return undefined;
  const met = (): Obstacle | undefined => {
    const left = world.obstacles();
    return ahead.find(
      (it) => !left.some((other) => isSameStep(it, other) && other.need <= it.need),
    );
  };
  world.tick(move.input);
  playOn(world, move.wait + AFTERMATH_SECONDS, () => met() !== undefined);
  return met();
}

function playOn(world: World, seconds: number, isEnough = (): boolean => false): void {
  for (let tick = 0; tick < toTicks(seconds); tick++) {
    if (tick % GLANCE === 0 && isEnough()) return;
    world.tick();
  }
}
