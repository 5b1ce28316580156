import type { Parameter } from '../../engine/behavior/routine.ts';
import { spokenForm, wordsOf } from '../../engine/language/words.ts';
import type { SmartObject } from '../../engine/objects/smart-object.ts';
import { EMPTY_TEMPLATE, type ObjectDefinition } from '../../engine/objects/template.ts';
import type { Experience } from '../../engine/world/experience.ts';
import { World } from '../../engine/world/world.ts';
import type { Entry } from './entries.ts';
import { prospectsOf } from './prospects.ts';
import type { Argument, Deed } from './sketch.ts';

/** A deed to try, with whatever it needs brought on stage. */
export interface Casting {
  readonly deed: Deed;
  readonly props: readonly ObjectDefinition[];
  /** As the play opens, its conditions fail. */
  readonly isBlocked: boolean;
}

interface Choice {
  readonly args: readonly Argument[];
  readonly props: readonly ObjectDefinition[];
  readonly cost: number;
}

/** How much less apt an object is than the one that the example names for its part. */
const COST = {
  leftOff: 0.25,
  outOfTurn: 0.3,
  alike: 0.5,
  unnamed: 1,
  misfit: 1.5,
  absent: 2,
  spare: 3,
};
/** For each way to fill the earlier parts, so that a good object is not crowded out. */
const MOST_CHOICES = 4;
const MOST_CASTINGS = 40;
/** For a number that nothing else settles. */
const SOME = 3;

/** Who and what in a play could take each part in an action. */
export class Company {
  readonly characters: readonly SmartObject[];
  /** With everything that could be brought on. */
  private readonly world: World;
  private readonly objects: readonly SmartObject[];
  private readonly spares: readonly ObjectDefinition[];

  constructor(experience: Experience) {
    const { objects } = new World(experience);
    this.characters = objects.filter((it) => it.present && it.canWalk && it.id !== 'player');
    const unused = [...experience.types.keys()].filter((type) =>
      objects.every(({ lineage }) => !lineage.has(type)),
    );
    this.spares = unused.map(spareOf);
    this.world = new World({ ...experience, objects: [...experience.objects, ...this.spares] });
    this.objects = this.world.objects.filter(({ id, isToy }) => id !== 'story' && !isToy);
  }

  /** The likeliest first. They are close to the action's example, where the play allows. */
  castings(entry: Entry, actor: string): Casting[] {
    const { action, offeredBy } = entry;
    const others = this.objects.filter(({ id }) => id !== actor);
    const named = namedIn(action.example?.replace(/^[^,"]+,/, '') ?? '', this.objects);
    const parts = action.parameters.map((parameter, at): Choice[] => {
      if (!['object', 'name'].includes(parameter.kind))
        return [{ args: [valueFor(parameter, action.example)], props: [], cost: 0 }];
      const fit = others.filter(({ lineage }) => !parameter.type || lineage.has(parameter.type));
      const choices = fit.map((it) => this.choose(it, named, offeredBy === null ? at : at + 1));
      const leftOff = { args: [null], props: [], cost: COST.leftOff };
      return parameter.fallback === undefined ? choices : [leftOff, ...choices];
    });
    if (offeredBy !== null) {
      const owners = others.filter((it) => it.kind.affordances.get(action.name) === action);
      parts.unshift(owners.map((it) => handedTo(actor, it, this.choose(it, named, 0, it.canWalk))));
    }
    const defaults = [
      ...(offeredBy === null ? [] : [undefined]),
      ...action.parameters.map((it) => it.fallback),
    ];
    const prospectOf = prospectsOf(entry, actor, this.world);
    return parts
      .reduce(combine, [{ args: [], props: [], cost: 0 }])
      .map((choice) => {
        const prospect = prospectOf(choice.args);
        return {
          ...choice,
          prospect,
          cost: choice.cost + (prospect === 'diverted' ? COST.misfit : 0),
        };
      })
      .filter(({ prospect }) => prospect !== 'hopeless')
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MOST_CASTINGS)
      .map(({ args, props, prospect }) => ({
        deed: { name: action.name, args: trimmed(args, defaults) },
        props: props.map((it) =>
          this.spares.includes(it) ? { ...it, place: [{ kind: 'near', object: actor }] } : it,
        ),
        isBlocked: prospect === 'blocked',
      }));
  }

  labelOf(id: string): string {
    return this.objects.find((object) => object.id === id)?.label ?? id;
  }

  /** What the actor might do first: something to the same object, or something by itself. */
  setUps(entries: readonly Entry[], ids: readonly string[]): Deed[] {
    return entries.flatMap(({ action, offeredBy }) => {
      const { name, parameters } = action;
      if (parameters.some(({ fallback }) => fallback === undefined)) return [];
      if (offeredBy === null) return [{ name, args: [] }];
      return this.objects
        .filter((it) => ids.includes(it.id) && it.kind.affordances.get(name) === action)
        .map(({ id }) => ({ name, args: [{ id }] }));
    });
  }

  private choose(
    object: SmartObject,
    named: readonly SmartObject[][],
    turn: number,
    isMisfit = false,
  ): Choice {
    const { id, definition, present, kind } = object;
    const at = named.findIndex((namesakes) => namesakes.includes(object));
    const isAlike = named.flat().some((other) => other.kind.types[0] === kind.types[0]);
    const isSpare = this.spares.some((spare) => spare === definition);
    const props = !definition
      ? []
      : isSpare
        ? [definition]
        : present
          ? []
          : [{ ...definition, present: true }];
    const cost =
      (at >= 0 ? Math.abs(at - turn) * COST.outOfTurn : isAlike ? COST.alike : COST.unnamed) +
      (isMisfit || id === 'player' ? COST.misfit : 0) +
      (isSpare ? COST.spare : present ? 0 : COST.absent);
    return { args: [{ id }], props, cost };
  }
}

/** What someone else would start with, the actor has instead. */
function handedTo(actor: string, { definition }: SmartObject, choice: Choice): Choice {
  if (definition?.start?.how !== 'holder') return choice;
  return { ...choice, props: [{ ...definition, start: { how: 'holder', object: actor } }] };
}

function spareOf(type: string): ObjectDefinition {
  return {
    ...EMPTY_TEMPLATE,
    ...{ id: `spare${type}`, types: [type], names: [spokenForm(type)] },
    ...{ copies: 1, present: true, markers: [], place: [] },
  };
}

/** For each name in a sentence, in order, the objects that go by it. */
function namedIn(sentence: string, objects: readonly SmartObject[]): SmartObject[][] {
  const text = ` ${wordsOf(sentence).join(' ')} `;
  const byEnd = new Map<number, SmartObject[]>();
  for (const object of objects) {
    const name = [...object.names, ...object.kind.types.map(spokenForm)]
      .map((it) => ` ${wordsOf(it).join(' ')} `)
      .find((it) => text.includes(it));
    if (name === undefined) continue;
    const end = text.indexOf(name) + name.length;
    byEnd.set(end, [...(byEnd.get(end) ?? []), object]);
  }
  return [...byEnd].sort(([a], [b]) => a - b).map(([, namesakes]) => namesakes);
}

function valueFor({ kind, fallback }: Parameter, example = ''): Argument {
  if (fallback !== undefined && fallback !== null) return fallback;
  if (kind === 'boolean') return true;
  if (kind === 'number') return Number(/\d+/.exec(example)?.[0] ?? SOME);
  return /["“](.+)["”]/.exec(example)?.[1] ?? 'Hello!';
}

function combine(earlier: readonly Choice[], next: readonly Choice[]): Choice[] {
  const isTaken = ({ args }: Choice, arg: Argument | undefined): boolean =>
    typeof arg === 'object' &&
    args.some((it) => arg && typeof it === 'object' && it?.id === arg.id);
  return earlier.flatMap((first) =>
    next
      .filter(({ args }) => !isTaken(first, args[0]))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, first.args.length > 0 ? MOST_CHOICES : undefined)
      .map(({ args, props, cost }) => ({
        args: [...first.args, ...args],
        props: [...first.props, ...props],
        cost: first.cost + cost,
      })),
  );
}

/** Without the last arguments, where they only say what goes without saying. */
function trimmed(args: readonly Argument[], defaults: readonly unknown[]): readonly Argument[] {
  const isIdle = args.length > 0 && args.at(-1) === defaults[args.length - 1];
  return isIdle ? trimmed(args.slice(0, -1), defaults) : args;
}
