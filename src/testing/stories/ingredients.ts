import type { RandomStream } from '../../engine/math/random.ts';

export interface DraftStep {
  on?: string[];
  for?: Record<string, string>;
  needs?: string[];
  do?: string[];
  sets?: string[];
  once?: boolean;
}

/** A step in the making. With an `on` of its own, it has the inputs that match that. */
export interface Change extends DraftStep {
  inputs?: string[];
}

/** An experience file's data. */
export interface Draft {
  types: Record<string, object>;
  objects: Record<string, object>;
  story: Record<string, DraftStep>;
  goal: string[];
}

/** One feature of the story format: what it declares, and what steps can make of it. */
export interface Ingredient {
  readonly types?: Draft['types'];
  readonly objects?: Draft['objects'];
  /** Conditions that are false at first, and so worth aiming for. */
  readonly aims: readonly string[];
  /** Other conditions. */
  readonly tests: readonly string[];
  /** The first leads toward an aim. Each keeps the number of states finite. */
  readonly changes: readonly Change[];
  /** `on` lines that match themselves as inputs. */
  readonly cues?: readonly string[];
  /** All other inputs that could make a difference. */
  readonly inputs?: readonly string[];
}

export interface Setting {
  /** A word that keeps the names of one independent part from those of the others. */
  readonly part: string;
  /** Which of the parts it is, from 0. */
  readonly position: number;
  readonly random: RandomStream;
  /** A condition on the part's earlier ingredients. */
  test(): string;
}

const sets = (...effects: string[]): DraftStep => ({ sets: effects });

export const INGREDIENTS = {
  flag({ part }) {
    const [lit, warm] = [`${part}lamp.lit`, `${part}lamp.warm`];
    return {
      objects: { [`${part}lamp`]: { states: { lit: false, warm: false } } },
      aims: [lit, warm, `${lit} and ${warm}`],
      tests: [`not ${lit}`, `not ${warm}`, `${lit} == ${warm}`],
      changes: [
        sets(`${lit} = true`),
        sets(`${warm} = true`),
        sets(`${lit} = false`),
        sets(`${lit} = not ${lit}`),
        sets(`${warm} = ${lit}`, `${lit} = not ${warm}`),
      ],
    };
  },

  counter({ part }) {
    const level = `${part}dial.level`;
    return {
      objects: { [`${part}dial`]: { states: { level: 0 } } },
      aims: [`${level} >= 2`, `${level} == 1`, `${level} * 2 > 5`],
      tests: [`${level} < 2`, `${level} != 1`],
      changes: [
        { needs: [`${level} < 3`], sets: [`${level} += 1`] },
        sets(`${level} = min(${level} + 2, 3)`),
        sets(`${level} = 3 - ${level}`),
        { needs: [`${level} > 0`], sets: [`${level} -= 1`] },
      ],
    };
  },

  text({ part }) {
    const paint = `${part}wall.paint`;
    return {
      objects: { [`${part}wall`]: { states: { paint: 'white' } } },
      aims: [`${paint} == 'red'`, `${paint} != 'white'`],
      tests: [`${paint} == 'white'`, `${paint} != 'red'`, `${paint} == 'reddish'`],
      changes: [
        sets(`${paint} = 'red'`),
        sets(`${paint} = 'blue'`),
        { needs: [`${paint} == 'red'`], sets: [`${paint} += 'dish'`] },
      ],
    };
  },

  resource({ part, random }) {
    const [coins, bought] = [`${part}purse.coins`, `${part}purse.bought`];
    const spend = (...effects: string[]): DraftStep => ({
      needs: [`${coins} > 0`],
      sets: [`${coins} -= 1`, ...effects],
    });
    return {
      objects: { [`${part}purse`]: { states: { coins: 1 + random.below(2), bought: false } } },
      aims: [bought],
      tests: [`${coins} > 0`, `${coins} == 0`],
      changes: [spend(`${bought} = true`), spend(), spend()],
    };
  },

  toy({ part, position }) {
    const bear = `${part}bear`;
    return {
      objects: { [bear]: { marker: position } },
      aims: [`${bear}.upright`, `${bear}.upright and not ${bear}.seen`],
      tests: [`not ${bear}.upright`, `${bear}.seen`, `not ${bear}.seen`],
      changes: [],
      cues: ['upright', 'on-side', 'away'].map((pose) => `toy ${bear} ${pose}`),
      inputs: ['upright', 'on-side', 'away'].map((pose) => `toy ${bear} ${pose}`),
    };
  },

  presence({ position, random }) {
    const thing = ['kettle', 'spoon', 'comb'][position] ?? '';
    return {
      objects: { [thing]: { present: random.below(4) === 0, states: { bent: false } } },
      aims: [`${thing}.bent`, `${thing} != none`],
      tests: [`${thing} == none`, `not ${thing}.bent`, `${thing}.bent == false`],
      changes: [
        sets(`${thing}.bent = true`),
        { do: [`create(${thing})`] },
        { do: [`remove(${thing})`] },
        { do: [`remove(${thing})`] },
      ],
      cues: [`tap ${thing}`],
      inputs: [`say create ${thing}`],
    };
  },

  /** Only the declared gems are real, so that wishing for more changes nothing. */
  bindings({ part }) {
    const [type, ruby, opal] = [`${part}Gem`, `${part}ruby`, `${part}opal`];
    const each = (verb: string | null, needs: string[], ...effects: string[]): Change => ({
      ...(verb && { on: [`${verb} gem`], inputs: [`${verb} ${ruby}`, `${verb} ${opal}`] }),
      for: { gem: type },
      needs: ['gem.real', ...needs],
      sets: effects,
    });
    const gem = (): object => ({ type, states: { real: true } });
    return {
      types: { [type]: { states: { real: false, shiny: false } } },
      objects: { [ruby]: gem(), [opal]: gem() },
      aims: [`count(${type}, it.shiny) == 2`, `${opal}.shiny`, `exists(${type}, it.shiny)`],
      tests: [`all(${type}, not it.shiny)`, `not ${ruby}.shiny`],
      changes: [
        each('tap', [], 'gem.shiny = true'),
        each('say polish the', [], 'gem.shiny = not gem.shiny'),
        each(null, ['not gem.shiny'], 'gem.shiny = true'),
        each(null, [], 'gem.shiny = not gem.shiny'),
      ],
      cues: [`tap ${ruby}`],
    };
  },

  relation({ part }) {
    const [owl, nest] = [`${part}owl`, `${part}nest`];
    return {
      objects: { [owl]: { states: { trusts: false, perch: null } }, [nest]: {} },
      aims: [`${owl}.trusts[player]`, `${owl}.perch == ${nest}`, `${owl}.trusts[${owl}.perch]`],
      tests: [`not ${owl}.trusts[${nest}]`, `${owl}.perch == none`],
      changes: [
        sets(`${owl}.trusts[player] = true`),
        sets(`${owl}.perch = ${nest}`),
        sets(`${owl}.perch = player`),
        sets(`${owl}.trusts[${owl}.perch] = true`),
      ],
    };
  },

  belief({ part, random, test }) {
    const sure = `${part}moth.sure`;
    const forms = [
      test(),
      { when: test() },
      { when: test(), until: test() },
      { is: test(), while: test() },
    ];
    return {
      objects: { [`${part}moth`]: { beliefs: { sure: forms[random.below(forms.length)] } } },
      aims: [sure],
      tests: [`not ${sure}`],
      changes: random.below(4) === 0 ? [sets(`${sure} = ${random.below(2) === 0}`)] : [],
    };
  },

  /** No condition tells two wished-for things from more. */
  wish({ position }) {
    const type = ['Biscuit', 'Pebble', 'Feather'][position] ?? '';
    const noun = type.toLowerCase();
    return {
      types: { [type]: {} },
      aims: [`exists(${type})`, `count(${type}) >= 2`],
      tests: [`not exists(${type})`],
      changes: [{ do: [`remove(${type})`] }],
      inputs: [`say create a ${noun}`, `say take away the ${noun}`],
    };
  },
} satisfies Record<string, (setting: Setting) => Ingredient>;
