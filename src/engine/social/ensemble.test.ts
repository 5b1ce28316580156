import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { corpus } from '../../testing/corpora.ts';
import { Rehearsal } from '../../testing/rehearsal.ts';

// Ensemble's Lovers and Rivals domain, as an experience file, against Ensemble's own output.

interface Predicate {
  category: string;
  type: string;
  first: string;
  second?: string;
  operator?: string;
  value?: number | boolean;
  weight?: number;
  intentType?: boolean;
}

interface Category {
  category: string;
  types: string[];
  defaultValue: number | boolean;
  minValue?: number;
  maxValue?: number;
  duration?: number;
}

interface Rule {
  name: string;
  conditions: Predicate[];
  effects: Predicate[];
}

interface Volition extends Pick<Predicate, 'category' | 'type' | 'intentType'> {
  from: string;
  to: string;
  weight: number;
  rules: [string, number][];
}

interface Turn {
  volitions: Volition[];
  action: { effects: Predicate[] };
  triggerEffects: Predicate[];
}

type Names = Record<string, string>;

const folder = corpus('social');
const read = <Data>(name: string): Data =>
  JSON.parse(readFileSync(join(folder ?? '', `${name}.json`), 'utf8')) as Data;

const stateOf = ({ category, type }: Pick<Predicate, 'category' | 'type'>): string =>
  `${category}_${type}`.replace(/\W/g, '_');
const unitOf = (intent: Pick<Predicate, 'category' | 'type' | 'intentType'>): string =>
  `${intent.intentType ? 'More' : 'Less'}_${stateOf(intent)}`;

function pathOf(predicate: Predicate, names: Names = {}): string {
  const [first, second] = [predicate.first, predicate.second].map((it) => it && (names[it] ?? it));
  return `${first}.${stateOf(predicate)}${second ? `[${second}]` : ''}`;
}

function convert(turns: Turn[]): string {
  const { schema } = read<{ schema: Category[] }>('schema');
  const categoryOf = (predicate: Predicate): Category =>
    schema.find(({ category }) => category === predicate.category)!;

  // A fact that lasts for some turns is kept as the last turn in which it holds.
  const condition = (predicate: Predicate, names: Names): string => {
    const { operator = '=', value } = predicate;
    const path = pathOf(predicate, names);
    if (categoryOf(predicate).duration !== undefined)
      return `${path} ${value ? '>=' : '<'} story.turn`;
    return `${path} ${operator === '=' ? '==' : operator} ${value}`;
  };
  const effect = (predicate: Predicate, names: Names = {}): string => {
    const { operator = '=', value } = predicate;
    const { duration, minValue, maxValue } = categoryOf(predicate);
    const path = pathOf(predicate, names);
    if (duration !== undefined) return `${path} = ${value ? `story.turn + ${duration}` : -1}`;
    if (operator === '=') return `${path} = ${value}`;
    return `${path} = max(${minValue}, min(${maxValue}, ${path} ${operator} ${value}))`;
  };

  // Ensemble gives each of a rule's roles to a different character.
  const premise = ({ conditions, effects }: Rule, given: Names = {}) => {
    const roles = [...conditions, ...effects].flatMap((it) => [it.first, it.second ?? []].flat());
    const names = Object.fromEntries(roles.map((role) => [role, given[role] ?? `a_${role}`]));
    const variables = Object.values(names);
    const ranging = variables.filter((it) => !Object.values(given).includes(it));
    const distinct = variables.flatMap((a, at) =>
      variables.slice(0, at).map((b) => `${a} != ${b}`),
    );
    const when = [...distinct, ...conditions.map((it) => condition(it, names))];
    return { names, for: Object.fromEntries(ranging.map((it) => [it, 'Character'])), when };
  };

  const volitions = read<{ rules: Rule[] }>('volitionRules').rules.map((rule) => {
    expect(rule.effects).toHaveLength(1);
    const intent = rule.effects[0]!;
    const { first, second, weight } = intent;
    const left = premise(rule, { [first]: 'initiator', ...(second && { [second]: 'responder' }) });
    const when = second ? left.when : [...left.when, 'responder == initiator'];
    return [rule.name, { unit: unitOf(intent), for: left.for, when, weight }] as const;
  });
  const triggers = read<{ rules: Rule[] }>('triggerRules').rules.map((rule) => {
    const { names, ...left } = premise(rule);
    const sets = rule.effects.map((it) => effect(it, names));
    return [rule.name, { on: 'Acted', ...left, sets }] as const;
  });

  const units = [...new Set(volitions.map(([, { unit }]) => unit))];
  const pair = { a: 'Character', b: 'Character' };
  const states = schema.flatMap(({ category, types, duration, defaultValue }) =>
    types.map((type) => [stateOf({ category, type }), duration === undefined ? defaultValue : -1]),
  );
  const cast = Object.keys(read<{ cast: object }>('cast').cast);
  const history = read<{ history: { data: Predicate[] }[] }>('history').history;
  const step = (name: string, facts: Predicate[]) =>
    [name, { on: `gesture ${name}`, sets: facts.map((it) => effect(it)) }] as const;

  return stringify({
    states: { turn: 0 },
    types: { Character: { extends: 'Person', states: Object.fromEntries(states) as object } },
    objects: Object.fromEntries(cast.map((id) => [id, { type: 'Character' }])),
    social: { signals: ['Ponder', 'Acted'] },
    pragmatics: {
      ponder: { on: 'gesture ponder', means: 'Ponder' },
      acted: { on: 'gesture acted', means: 'Acted' },
    },
    units: Object.fromEntries(units.map((name) => [name, { do: 'wait(0)' }])),
    nominations: Object.fromEntries(
      units.map((name) => [name, { on: 'Ponder', for: pair, unit: `${name}(a, b)`, weight: 0 }]),
    ),
    volitions: Object.fromEntries(volitions),
    triggers: Object.fromEntries(triggers),
    story: Object.fromEntries<object>([
      step(
        'begin',
        history.flatMap(({ data }) => data),
      ),
      ...turns.map(({ action }, at) => step(`act${at}`, action.effects)),
      ['next', { on: 'gesture next', sets: 'story.turn += 1' }],
    ]),
  });
}

const described = (unit: string, args: readonly unknown[]): string => `${unit}(${args.join()})`;
const scored = (call: string, score: number, rules: readonly (readonly unknown[])[]): string =>
  `${call} ${score}: ${rules.map(String).sort().join('; ')}`;

describe.skipIf(!folder)("Ensemble's rules", () => {
  it('give its recorded volitions and trigger effects, turn by turn', () => {
    const { turns } = read<{ turns: Turn[] }>('expected');
    const play = new Rehearsal(convert(turns)).play('gesture begin');
    const during = (...lines: string[]): Rehearsal => {
      play.events.length = 0;
      return play.play(...lines, 'wait 0.2');
    };
    expect(turns).toHaveLength(12);

    for (const [at, { volitions, triggerEffects }] of turns.entries()) {
      const recorded = volitions.map((it) => ({
        ...it,
        call: described(unitOf(it), [it.from, it.to]),
      }));
      const ours = during('gesture ponder')
        .all('volition')
        .filter(({ rules }) => rules.length > 0);
      expect(
        ours.map((it) => scored(described(it.unit, it.args), it.score, it.rules)).sort(),
      ).toEqual(recorded.map((it) => scored(it.call, it.weight, it.rules)).sort());
      expect(new Set(play.all('launch').map(({ unit, args }) => described(unit, args)))).toEqual(
        new Set(recorded.flatMap(({ call, weight }) => (weight > 0 ? call : []))),
      );

      during(`gesture act${at}`);
      const sums = triggerEffects.filter(({ operator }) => operator === '+');
      const after = sums.map((it) => Number(play.value(pathOf(it))) + Number(it.value));
      const written = during('gesture acted').all('state');
      expect(written.map(({ object, name }) => `${object}.${name}`)).toEqual(
        triggerEffects.map((it) => pathOf(it)),
      );
      expect(sums.map((it) => play.value(pathOf(it)))).toEqual(after);
      during('gesture next');
    }
  });
});
