import { cpus } from 'node:os';
import { TICKS_PER_SECOND } from '../../src/engine/math/time.ts';
import { World, type WorldOptions } from '../../src/engine/world/world.ts';
import { loadExperience } from '../../src/formats/experience/load.ts';
import { town, widthOfTown } from './town.ts';

const CROWDS = [12, 48, 192];
const ROUNDS = 5;
const TICKS = 20 * TICKS_PER_SECOND;
const WAVE_EVERY = 5 * TICKS_PER_SECOND;

/** Microseconds of CPU time for one tick. */
function timeOfTick(people: number, options: WorldOptions): number {
  const world = new World(loadExperience(town(people), 'town.yaml'), options);
  const width = widthOfTown(people);
  world.sense({ kind: 'room', width, depth: width });
  const round = (): number => {
    const before = process.cpuUsage();
    for (let tick = 0; tick < TICKS; tick++) {
      const isWaving = tick % WAVE_EVERY === 0;
      world.tick(isWaving ? { kind: 'gesture', name: 'wave', at: 'person0' } : undefined);
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / TICKS;
  };
  round();
  return Array.from({ length: ROUNDS }, round).sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN;
}

const TRACED: WorldOptions = { onEvent: () => undefined };

console.log(`Crowds: Node ${process.version}, ${cpus()[0]?.model ?? 'unknown CPU'}`);
// The compiler's own work would otherwise be charged to the smallest crowd.
timeOfTick(48, TRACED);
for (const people of CROWDS) {
  const [plain, traced] = [{}, TRACED].map((options) => timeOfTick(people, options).toFixed(0));
  console.log(`${String(people).padStart(5)} people: ${plain} µs a tick, ${traced} with a trace`);
}
