import type { Script } from './script.ts';

interface Entry {
  readonly script: Script;
  readonly signal: AbortSignal | undefined;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
  readonly cleanUp: () => void;
}

/** Runs scripts one after another, a step each frame. */
export class Playback {
  private readonly queue: Entry[] = [];

  get busy(): boolean {
    return this.queue.length > 0;
  }

  /** Resolves when the script ends or is aborted. `cleanUp` runs first, however it ends. */
  play(script: Script, cleanUp: () => void, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      this.queue.push({ script, signal, resolve, reject, cleanUp });
    });
  }

  advance(seconds: number): void {
    const [entry] = this.queue;
    if (!entry) return;
    try {
      if (!entry.signal?.aborted && !entry.script.next(seconds).done) return;
      entry.resolve();
    } catch (error) {
      entry.reject(error);
    }
    entry.cleanUp();
    this.queue.shift();
  }
}
