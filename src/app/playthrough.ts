import type { SpokenGrammar } from '../engine/language/grammar.ts';
import type { TraceEvent } from '../engine/state/trace-event.ts';
import type { Input, Reading } from '../engine/story/input.ts';
import type { Experience } from '../engine/world/experience.ts';
import type { Scene } from '../engine/world/scene.ts';
import { World } from '../engine/world/world.ts';
import { Recorder, type Planner } from '../formats/walkthrough/recorder.ts';
import type { Corrections } from './wishes/kept-corrections.ts';

/** One go at an experience. Everything reaches its world through the recorder. */
export class Playthrough {
  /** The last two ticks, which are drawn blended. */
  previous: Scene;
  scene: Scene;
  private readonly world: World;
  private readonly recorder: Recorder;
  private readonly inputs: Input[] = [];
  private readonly events: TraceEvent[] = [];
  private room = '';
  private heeders: readonly string[] | null = null;

  constructor(experience: Experience, seed: number, planner?: Planner) {
    this.world = new World(experience, { seed, onEvent: (event) => this.events.push(event) });
    this.recorder = new Recorder(this.world, planner);
    this.previous = this.scene = this.world.scene();
  }

  /** The ids of those who would take a line with no name in it. */
  get addressees(): readonly string[] {
    return (this.heeders ??= this.world.addressees());
  }

  /** Each input waits for a tick of its own. */
  send(input: Input): void {
    this.inputs.push(input);
  }

  sense(reading: Reading): void {
    // A map that has not changed would only lengthen the recording.
    const room = reading.kind === 'room' && JSON.stringify(reading);
    if (room === this.room) return;
    this.room = room || this.room;
    this.recorder.sense(reading);
    if (reading.kind === 'aim' || reading.kind === 'gaze') this.heeders = null;
  }

  /** Runs some ticks, and gives what has happened since the last call. */
  advance(ticks: number): TraceEvent[] {
    for (let left = ticks; left > 0; left--) {
      if (this.inputs.length > 0) this.heeders = null;
      this.recorder.tick(this.inputs.shift());
      if (left > 2) continue;
      this.previous = this.scene;
      this.scene = this.world.scene();
    }
    return this.events.splice(0);
  }

  /** Of a recogniser's guesses, best first, the first that means something in this play. */
  choose(alternatives: readonly string[]): string | undefined {
    const lines = alternatives.map((text) => text.replace(/\s+/g, ' ').trim()).filter(Boolean);
    return lines.find((line) => this.world.understands(line)) ?? lines[0];
  }

  /** The line with any offensive words masked. */
  printable(line: string): string {
    return this.world.printable(line);
  }

  corrections(): Corrections {
    return this.world.corrections();
  }

  grammar(): SpokenGrammar {
    return this.world.grammar();
  }

  holds(condition: string): boolean {
    return this.world.holds(condition);
  }

  /** A walkthrough of this go so far, and the hash that replaying it gives. */
  recording(): { text: string; hash: string } {
    return { text: this.recorder.text(), hash: this.world.hash() };
  }
}
