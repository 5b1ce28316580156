import { toTicks } from '../../math/time.ts';
import { asObject } from '../../objects/smart-object.ts';
import { toText } from '../../state/evaluate.ts';
import type { WorldLeaf } from './context.ts';

/** Gives a social signal, which may nominate units. */
export const signal: WorldLeaf = {
  parameters: [
    { name: 'name', kind: 'text' },
    { name: 'to', kind: 'any', fallback: null },
    { name: 'about', kind: 'any', fallback: null },
  ],
  needsActor: true,
  effects: [{ kind: 'signals', names: 'name' }],
  tick({ agent, args: [name, to, about], cause }, { social }) {
    const from = asObject(agent);
    if (!from) return 'failure';
    const conveyed = { readings: [toText(name)], from, to: asObject(to), about: asObject(about) };
    social().signals.give(conveyed, false, cause);
    return 'success';
  },
};

/** The end of a `turn` node. A character gives the first of the signals; the player is waited for. */
export const takeTurn: WorldLeaf = {
  parameters: [
    { name: 'names', kind: 'text' },
    { name: 'to', kind: 'any' },
    { name: 'about', kind: 'any' },
    { name: 'seconds', kind: 'number' },
  ],
  needsActor: true,
  effects: [{ kind: 'signals', names: 'names', isTurn: true }],
  tick({ agent, args: [names, to, about, seconds], elapsed, cause }, { social }) {
    const from = asObject(agent);
    if (!from) return 'failure';
    const readings = toText(names).split(' ');
    const turn = { readings, from, to: asObject(to), about: asObject(about) };
    if (from.id !== 'player') {
      social().signals.give({ ...turn, readings: readings.slice(0, 1) }, true, cause);
      return 'success';
    }
    if (social().hasAnswered(turn, elapsed > 0)) return 'success';
    return elapsed < toTicks(Number(seconds)) ? 'running' : 'failure';
  },
};
