import { ROLES } from '../behavior/behavior.ts';
import type { Runner, Runtime } from '../behavior/frame.ts';
import { Run, type SavedRun } from '../behavior/run.ts';
import { toPlain } from '../state/entity.ts';
import type { Decision } from './selection.ts';
import type { Unit } from './unit.ts';

export interface SavedLaunches {
  readonly running: readonly {
    readonly unit: string;
    readonly key: string;
    readonly opening: string | null;
    readonly run: SavedRun;
  }[];
  readonly resting: readonly { readonly key: string; readonly until: number }[];
}

interface Launch {
  readonly unit: Unit;
  readonly key: string;
  readonly run: Run;
  /** The player's signal that called for it, until the player's first turn. */
  opening: string | null;
}

/** Runs any number of units side by side. They borrow nobody: each body's arbiter interleaves them. */
export class Launcher implements Runner {
  private readonly running = new Map<string, Launch>();
  /** By key, the tick at which each rest is over. */
  private readonly resting = new Map<string, number>();
  private ticking: Launch | null = null;

  constructor(
    private readonly runtime: Runtime,
    private readonly unitCalled: (name: string) => Unit | undefined,
  ) {}

  get isIdle(): boolean {
    return this.running.size + this.resting.size === 0;
  }

  isFree(key: string): boolean {
    return !this.running.has(key) && !this.resting.has(key);
  }

  launch({ unit, args, key, signal, cause }: Decision): void {
    const { trace } = this.runtime.space;
    const event = trace.emit({ kind: 'launch', unit: unit.name, args: args.map(toPlain) }, cause);
    const opening = signal?.from === 'player' ? (signal.readings[0] ?? null) : null;
    const launch = { unit, key, opening, run: this.runFor(unit) };
    this.running.set(key, launch);
    const scope = [...ROLES.map(() => args[0] ?? null), ...args];
    launch.run.start(unit.program(args.length), scope, event);
    this.tick(launch);
  }

  advance(): void {
    const { now } = this.runtime.space.trace;
    for (const [key, until] of this.resting) if (now >= until) this.resting.delete(key);
    for (const launch of this.running.values()) this.tick(launch);
  }

  /** For the player's turn in the unit that is being ticked: whether they have taken it already. */
  wasOpenedWith(readings: readonly string[]): boolean {
    const { ticking } = this;
    if (!ticking?.opening) return false;
    const { opening } = ticking;
    ticking.opening = null;
    return readings.includes(opening);
  }

  enlist(): void {
    // A unit shares its characters with their minds, and with other units.
  }

  wake(): void {
    // Units are few, and are simply ticked every time.
  }

  wakeAt(): void {
    this.wake();
  }

  save(): SavedLaunches {
    const running = [...this.running.values()].flatMap(({ unit, key, opening, run }) => {
      const saved = run.save(unit.program(run.scope.length - ROLES.length));
      return saved ? { unit: unit.name, key, opening, run: saved } : [];
    });
    return { running, resting: [...this.resting].map(([key, until]) => ({ key, until })) };
  }

  /** A unit that has changed or gone is cleaned up. It may well be nominated again. */
  load({ running, resting }: SavedLaunches): void {
    for (const { key, until } of resting) this.resting.set(key, until);
    for (const { key, opening, ...saved } of running) {
      const unit = this.unitCalled(saved.unit);
      const run = this.runFor(unit);
      const program = unit?.program(saved.run.scope.length - ROLES.length);
      if (run.load(program, saved.run) && unit) this.running.set(key, { unit, key, opening, run });
    }
  }

  private runFor(unit: Unit | undefined): Run {
    return new Run(this.runtime, this, unit?.definition.launch.priority ?? 0);
  }

  private tick(launch: Launch): void {
    const { unit, key, run } = launch;
    this.ticking = launch;
    const status = run.tick();
    this.ticking = null;
    if (status === 'running') return;
    this.running.delete(key);
    const ticks = unit.ticksOfRest(run.scope.slice(ROLES.length));
    if (ticks > 0) this.resting.set(key, this.runtime.space.trace.now + ticks);
  }
}
