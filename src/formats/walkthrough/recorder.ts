import { toSeconds } from '../../engine/math/time.ts';
import { advise } from '../../engine/solver/advise.ts';
import type { Advice, PlannerRecord } from '../../engine/story/advice.ts';
import { lineOf, type Input, type Reading } from '../../engine/story/input.ts';
import type { Job } from '../../engine/world/snapshot.ts';
import type { World } from '../../engine/world/world.ts';

/** Works a job out, and answers at once or between any two later ticks. */
export type Planner = (job: Job, answer: (advice: Advice) => void) => void;

/** Drives a new world, and keeps a walkthrough that will bring another to the same state. */
export class Recorder {
  private readonly lines: string[];
  private idleTicks = 0;

  constructor(
    private readonly world: World,
    private readonly planner: Planner = (job, answer) => answer(advise(world.experience, job)),
  ) {
    this.lines = [`@ ${JSON.stringify({ kind: 'seed', seed: world.seed })}`];
    this.consult();
  }

  tick(input?: Input): void {
    const written = input?.kind === 'say' ? asOneLine(input.text) : input;
    if (written) this.write(lineOf(written));
    else this.idleTicks++;
    this.world.tick(written);
    this.consult();
  }

  /** The world gets the reading as it is written: to the millimetre and the milliradian. */
  sense(reading: Reading): void {
    let isSound = true;
    const json = JSON.stringify(reading, (_, value: unknown) => {
      if (typeof value !== 'number') return value;
      isSound &&= Number.isFinite(value);
      return round(value);
    });
    if (!isSound) return;
    this.write(`@ ${json}`);
    this.world.sense(JSON.parse(json) as Reading);
    this.consult();
  }

  text(): string {
    return [...this.lines, ...this.pause(), ''].join('\n');
  }

  private consult(): void {
    if (!this.world.wantsAdvice) return;
    const note = (record: PlannerRecord): void => this.write(`@ ${JSON.stringify(record)}`);
    note({ kind: 'planning' });
    const job = this.world.takeJob();
    this.planner(job, (advice) => {
      note({ kind: 'advice', job: job.id, ...advice });
      this.world.heed(job.id, advice);
      this.consult();
    });
  }

  private write(line: string): void {
    this.lines.push(...this.pause(), line);
    this.idleTicks = 0;
  }

  private pause(): string[] {
    return this.idleTicks > 0 ? [`wait ${round(toSeconds(this.idleTicks))}`] : [];
  }
}

function round(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** A walkthrough cannot hold a line break or a `#`, and neither means anything in speech. */
function asOneLine(speech: string): Input | undefined {
  const text = speech.replace(/[\s#]+/g, ' ').trim();
  return text ? { kind: 'say', text } : undefined;
}
