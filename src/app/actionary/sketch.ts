import { sequence, type Behavior } from '../../engine/behavior/behavior.ts';
import { toSeconds } from '../../engine/math/time.ts';
import { perform } from '../../engine/motion/perform.ts';
import type { ObjectDefinition } from '../../engine/objects/template.ts';
import { literal, named } from '../../engine/state/expression.ts';
import type { PlainValue, TraceEvent } from '../../engine/state/trace-event.ts';
import type { StepDefinition } from '../../engine/story/step-definition.ts';
import type { Experience } from '../../engine/world/experience.ts';
import { World } from '../../engine/world/world.ts';

export type Argument = { readonly id: string } | PlainValue;

/** An action with its arguments. For an affordance, the object that offers it comes first. */
export interface Deed {
  readonly name: string;
  readonly args: readonly Argument[];
}

/** All that it takes to show one action. */
export interface Plan {
  readonly actor: string;
  /** What is brought on stage for it, or put in the actor's hands. */
  readonly props: readonly ObjectDefinition[];
  /** The ids of those who would only be in the way. They leave, with what they hold. */
  readonly bystanders: readonly string[];
  readonly setUp: Deed | null;
  readonly deed: Deed;
  /** Another character, who joins in after a moment. */
  readonly partner?: { readonly actor: string; readonly deed: Deed };
}

export type Progress = 'running' | 'done' | 'failed';

/** An action that lasts longer is taken to go on until it is stopped. */
const LONGEST_SECONDS = 30;
const PARTNERS_PAUSE: Behavior = { kind: 'wait', seconds: literal(2.5) };

const [SET_UP, DEED] = ['set-up', 'deed'];

export function idsIn({ args }: Deed): string[] {
  return args.flatMap((arg) => (typeof arg === 'object' && arg ? [arg.id] : []));
}

/** A play with its story replaced by one deed. The set-up is over by the time it is made. */
export class Sketch {
  readonly world: World;
  /** Whether the set-up worked. */
  readonly isReady: boolean = true;
  progress: Progress = 'running';
  private ticks = 0;
  private step = DEED;
  private events: TraceEvent[] = [];

  constructor(
    experience: Experience,
    private readonly plan: Plan,
  ) {
    this.world = new World(staged(experience, plan), {
      onEvent: (event) => this.events.push(event),
    });
    if (!plan.setUp) return;
    this.step = SET_UP;
    this.isReady = this.finish() === 'done';
    [this.step, this.ticks, this.progress] = [DEED, 0, 'running'];
  }

  /** How long the deed has taken. */
  get seconds(): number {
    return toSeconds(this.ticks);
  }

  /** Gives what happened. The world lives on after the deed. */
  tick(): TraceEvent[] {
    this.world.tick(this.ticks === 0 ? { kind: 'gesture', name: this.step } : undefined);
    const events = this.events.splice(0);
    if (this.progress !== 'running') return events;
    this.ticks += 1;
    if (events.some((it) => it.kind === 'action' && it.name === this.step && it.phase === 'fail'))
      this.progress = 'failed';
    else if (this.world.state(this.plan.actor, 'free').value === true) this.progress = 'done';
    return events;
  }

  finish(): Progress {
    while (this.progress === 'running' && this.seconds < LONGEST_SECONDS) this.tick();
    return this.progress;
  }
}

function staged(experience: Experience, plan: Plan): Experience {
  const { actor, props, setUp, deed, partner } = plan;
  const children = [
    behaviorOf(deed, actor, experience),
    ...(partner
      ? [sequence([PARTNERS_PAUSE, behaviorOf(partner.deed, partner.actor, experience)])]
      : []),
  ];
  const scene: Behavior = { kind: 'concurrent', children, optional: partner ? [1] : [], needed: 1 };
  const stepOf = (name: string, what: Behavior): StepDefinition => ({
    name,
    place: 'the Actionary',
    on: [{ kind: 'gesture', name }],
    do: what,
    ...{ variables: [], needs: [], sets: [], once: true, secret: true },
  });
  const isLeaving = ({ id, start }: ObjectDefinition): boolean =>
    plan.bystanders.some((it) => it === id || (start?.how === 'holder' && it === start.object));
  const objects = new Map([...experience.objects, ...props].map((it) => [it.id, it]));
  return {
    ...experience,
    objects: [...objects.values()].map((it) =>
      isLeaving(it) ? { ...it, present: false, start: undefined } : it,
    ),
    steps: [
      ...(setUp ? [stepOf(SET_UP, behaviorOf(setUp, actor, experience))] : []),
      stepOf(DEED, scene),
    ],
    goal: undefined,
    ending: undefined,
  };
}

function behaviorOf(deed: Deed, who: string, { behaviors, acts }: Experience): Behavior {
  const { name } = deed;
  const actor = named(who);
  const args = deed.args.map((arg) =>
    typeof arg === 'object' && arg ? named(arg.id) : literal(arg),
  );
  const isPrimitive = behaviors.some((it) => it.name === name && it.isPrimitive);
  const act = isPrimitive && acts.get(name);
  if (act) return perform({ name, actor, args, at: {} }, act);
  if (!isPrimitive || name !== 'wait') return { kind: 'call', actor, name, args };
  const child: Behavior = { kind: 'wait', seconds: args[0] ?? literal(0) };
  return { kind: 'claim', claim: { name, actor, requires: [] }, child };
}
