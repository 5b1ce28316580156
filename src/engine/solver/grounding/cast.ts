import { nodesIn, type Behavior } from '../../behavior/behavior.ts';
import { spokenForm } from '../../language/words.ts';
import { resolveKind, TOY_TEMPLATE, type Kind } from '../../objects/kind.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { EMPTY_TEMPLATE } from '../../objects/template.ts';
import type { Expression } from '../../state/expression.ts';
import type { Experience } from '../../world/experience.ts';
import { assemble, type Parts } from '../../world/parts.ts';
import { restoreSnapshot, type Snapshot } from '../../world/snapshot.ts';
import { DEFAULT_SEED } from '../../world/world.ts';

/** Every object that a search may meet, in a world of its own that is never ticked. */
export class Cast {
  readonly parts: Parts;
  /** All that could not be done exactly, in sentences for the author. */
  readonly assumptions = new Set<string>();
  /** By type: what `create(Type)` brings on, in order. */
  readonly spares = new Map<string, SmartObject[]>();
  private readonly rangedOver = new Set<string>();
  private readonly kinds = new Map<SmartObject, Kind[]>();

  constructor(
    readonly experience: Experience,
    readonly snapshot?: Snapshot,
  ) {
    this.parts = assemble(experience, snapshot?.seed ?? DEFAULT_SEED);
    if (snapshot) restoreSnapshot(this.parts, snapshot);
    this.parts.minds.settle();
  }

  /** In the order of their indexes. */
  get things(): readonly SmartObject[] {
    return this.parts.registry.all;
  }

  /** A new object, which is absent at first. */
  add(types: readonly string[], names: readonly string[]): SmartObject {
    return this.parts.registry.make(types, names);
  }

  mayBecome(thing: SmartObject, types: readonly string[]): void {
    const kinds = this.kindsOf(thing);
    if (kinds.some((kind) => kind.types.join() === types.join())) return;
    const own = thing.definition ?? (thing.isToy ? TOY_TEMPLATE : EMPTY_TEMPLATE);
    this.kinds.set(thing, [...kinds, resolveKind(types, own, this.experience.types)]);
  }

  /** The first is the one that it starts with. */
  kindsOf(thing: SmartObject): readonly Kind[] {
    return this.kinds.get(thing) ?? [thing.kind];
  }

  /** Those that may ever be of a type. */
  candidates(type: string): SmartObject[] {
    this.rangedOver.add(type);
    return this.things.filter((it) => this.kindsOf(it).some(({ lineage }) => lineage.has(type)));
  }

  /** Whether anything drafted so far goes through all of some type that this object may have. */
  isRangedOver(thing: SmartObject): boolean {
    return this.kindsOf(thing).some(({ lineage }) =>
      [...lineage].some((it) => this.rangedOver.has(it)),
    );
  }

  /** Provides for what the steps create and retype. Everything else must have been added. */
  complete(sparesOfAType: number): void {
    const { registry } = this.parts;
    const calls = this.experience.steps.flatMap((step) =>
      nodesIn(step.do).flatMap((node: Behavior) => (node.kind === 'call' ? node : [])),
    );
    const typeIn = (arg: Expression | undefined): string =>
      arg?.kind === 'literal' && typeof arg.value === 'string' ? arg.value : '';
    for (const { args } of calls.filter(({ name }) => name === 'create')) {
      const type = registry.types.get(typeIn(args[0]));
      if (!type || this.spares.has(type.name) || registry.group(type.name).length > 0) continue;
      const names = [type.names[0] ?? spokenForm(type.name)];
      const spares = Array.from({ length: sparesOfAType }, () => this.add([type.name], names));
      this.spares.set(type.name, spares);
    }
    for (const { args } of calls.filter(({ name }) => name === 'become')) {
      const [subject, type] = [args[0], typeIn(args[1])];
      const named = subject?.kind === 'name' ? subject.name : '';
      const isVariable = this.experience.steps.some(({ variables }) =>
        variables.some(({ name }) => name === named),
      );
      const only = !isVariable && registry.get(named);
      if (registry.types.has(type))
        for (const thing of only ? [only] : this.things) this.mayBecome(thing, [type]);
    }
  }
}
