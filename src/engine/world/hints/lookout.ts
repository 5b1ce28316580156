import { toTicks } from '../../math/time.ts';
import type { Advice } from '../../story/advice.ts';
import type { Job, Snapshot } from '../snapshot.ts';
import type { Guide } from './guide.ts';

type SavedLookout = Pick<Snapshot, 'haven' | 'job'>;

/** A recording may end, or a worker die, with a job unanswered. */
const PATIENCE = toTicks(20);

/** Keeps what must outlast going back in time: the planner's job, and the moment to go back to. */
export class Lookout {
  haven: Snapshot | undefined;
  job: Job | undefined;

  constructor({ haven, job }: SavedLookout = {}) {
    this.haven = haven;
    this.job = job;
  }

  /** `now` counts ticks that were undone too, as a job's id does. */
  isFree(now: number): boolean {
    return !this.job || now - this.job.id >= PATIENCE;
  }

  open(guide: Guide, snapshot: Snapshot, before: Snapshot | undefined): Job {
    const isLater = before && (!this.haven || ageOf(before) >= ageOf(this.haven));
    this.job = {
      id: ageOf(snapshot),
      snapshot,
      ...(isLater && { before }),
      request: guide.handOver() ?? this.job?.request ?? null,
      last: guide.lastHint,
    };
    return this.job;
  }

  close(guide: Guide, id: number, advice: Advice): void {
    const { job } = this;
    if (job?.id !== id) return;
    this.job = undefined;
    // A step that was running may yet do harm, so that is no moment to go back to.
    if (advice.reach === 'open' && isAtRest(job.snapshot)) this.haven = job.snapshot;
    if (advice.wasOpen && job.before) this.haven = job.before;
    guide.heed(advice, job.request, this.haven !== undefined);
  }

  save(): SavedLookout {
    const { haven, job } = this;
    return { ...(haven && { haven }), ...(job && { job }) };
  }
}

function isAtRest({ story }: Snapshot): boolean {
  return !story.running && story.waiting.length === 0;
}

function ageOf({ tick, undone = 0 }: Snapshot): number {
  return tick + undone;
}
