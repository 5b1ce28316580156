import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { timeChecks } from './check/puzzles.ts';
import { race } from './minds/race.ts';

const { json } = parseArgs({ options: { json: { type: 'boolean' } } }).values;
const AGENTS = 1000;
const TICKS = 1000;

console.log(
  `Minds: ${AGENTS} agents, Node ${process.version}, ${cpus()[0]?.model ?? 'unknown CPU'}`,
);
const minds = Object.entries({ sparse: 0.01, dense: 1 }).map(([name, change]) => {
  const times = race({ agents: AGENTS, ticks: TICKS, change });
  console.log(`\n${change * 100}% of agents get a new number each tick. The action hashes agree.`);
  for (const [entrant, time] of Object.entries(times)) {
    const ratio =
      entrant === 'makebelieve' ? '' : `  ${(time / times.makebelieve).toFixed(1)} times ours`;
    console.log(`  ${entrant.padEnd(12)} ${time.toFixed(4)} µs an agent-tick${ratio}`);
  }
  const overOurs = (time: number): number => Number((time / times.makebelieve).toFixed(2));
  return [name, { mistreevous: overOurs(times.mistreevous), yuka: overOurs(times.yuka) }];
});

console.log('\nCheck: the whole command');
const check = timeChecks().map(([name, { title, seconds, states }]) => {
  console.log(`  ${title.padEnd(36)} ${seconds.toFixed(2)} s, ${states} states`);
  return [name, Number(seconds.toFixed(2))];
});
if (json)
  console.log(
    JSON.stringify({ minds: Object.fromEntries(minds), check: Object.fromEntries(check) }),
  );
