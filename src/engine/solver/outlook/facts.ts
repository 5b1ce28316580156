import { RandomStream } from '../../math/random.ts';
import { PASSAGE_TYPE } from '../../objects/hierarchy.ts';
import { EMOTION_STATES, FLOATING_STATES, FREE as IS_FREE } from '../../objects/kind.ts';
import { resolveKind, TOY_TEMPLATE, type Kind } from '../../objects/kind.ts';
import { SmartObject } from '../../objects/smart-object.ts';
import { EMPTY_TEMPLATE, type StateDefinition } from '../../objects/template.ts';
import type { Value, ValueKind } from '../../state/entity.ts';
import { BODY_REGIONS } from '../../story/input.ts';
import type { Parts } from '../../world/parts.ts';
import { Fact, type Ledger } from './ledger.ts';
import type { Breadth, Relevance } from './relevance.ts';
import { both, FREE, lighter, LUCK, type Support } from './support.ts';
import {
  ANY_NUMBER,
  ANY_TEXT,
  offer,
  Span,
  spanOf,
  supportFor,
  surely,
  vagueKind,
  type Option,
  type Options,
  type Vague,
} from './values.ts';

/** All that may come to be true of one object. */
export interface Prospects {
  readonly present: Fact<boolean>;
  readonly kinds: Fact<Kind>;
  readonly holder: Fact;
  /** What it may come to be beside. Null is anywhere. */
  readonly near: Fact<SmartObject | null>;
  /** It has an option once the play itself asks where the object is. */
  readonly watched: Fact<true>;
  readonly states: Map<string, Fact>;
}

/** A state of an object, or one entry of a relation. */
type Target = readonly [thing: SmartObject, name: string, key?: SmartObject];

/** Beyond so many computed values, a state is taken to reach any other in the same direction. */
const MOST_COMPUTED = 4;

const SENSED = ['aim', 'gaze', 'addressee', ...BODY_REGIONS.map((it) => `${it}Activity`)];
const SPOKEN = ['said', 'invitedBy', 'invitedTo', 'agreedWith', 'agreedTo'];

/** The objects of one world, with stand-ins for those that may be made, and the facts about each. */
export class Facts {
  readonly things: SmartObject[];
  readonly player: SmartObject;
  /** Told of each kind that an object has or may come to have. */
  onKind: (thing: SmartObject, kind: Kind) => void = () => undefined;
  private readonly prospects = new Map<SmartObject, Prospects>();
  private readonly spares = new Map<string, SmartObject>();
  private readonly kinds = new Map<string, Kind>();
  private readonly members = new Map<string, Fact<SmartObject>>();

  constructor(
    readonly parts: Parts,
    readonly ledger: Ledger,
    readonly relevance: Relevance,
    readonly breadth: Breadth,
  ) {
    this.things = parts.registry.all.filter((it) => it.present || it.definition || it.isToy);
    this.player = parts.registry.require('player');
  }

  of(thing: SmartObject): Prospects {
    let prospects = this.prospects.get(thing);
    if (prospects) return prospects;
    prospects = {
      present: new Fact(surely(thing.present)),
      kinds: new Fact(surely(thing.kind)),
      holder: new Fact(surely<Vague>(thing.holder)),
      near: new Fact(),
      watched: new Fact(),
      states: new Map(),
    };
    this.prospects.set(thing, prospects);
    return prospects;
  }

  /** One absent object that stands for all of these types that are yet to be made. */
  spare(types: readonly string[]): SmartObject {
    const id = `a new ${types.join()}`;
    const known = this.spares.get(id);
    if (known) return known;
    const kind = resolveKind(types, EMPTY_TEMPLATE, this.parts.registry.types);
    const spare = new SmartObject(id, -1, new RandomStream(0, id), kind, [id], null, null);
    spare.lineage = kind.lineage;
    this.spares.set(id, spare);
    this.things.push(spare);
    this.admit(spare, kind);
    return spare;
  }

  isSpare(thing: SmartObject): boolean {
    return thing.index < 0;
  }

  presence(thing: SmartObject, wanted = true): Support | null {
    return supportFor(this.ledger.read(this.of(thing).present), wanted);
  }

  kindsOf(thing: SmartObject): Options<Kind> {
    return this.ledger.read(this.of(thing).kinds);
  }

  retype(thing: SmartObject, type: string, support: Support): void {
    const own = thing.definition ?? (thing.isToy ? TOY_TEMPLATE : EMPTY_TEMPLATE);
    const key = `${thing.id} ${type}`;
    const known = thing.kind.types.join() === type ? thing.kind : this.kinds.get(key);
    const kind = known ?? resolveKind([type], own, this.parts.registry.types);
    this.kinds.set(key, kind);
    this.ledger.write(this.of(thing).kinds, kind, support);
    if (!known) this.admit(thing, kind);
  }

  /** Those that may come to be of a type, present or not. */
  candidates(type: string): SmartObject[] {
    const mayBe = (it: SmartObject): boolean =>
      this.of(it).kinds.options.some(({ value }) => value.lineage.has(type));
    const members =
      this.members.get(type) ?? new Fact(this.things.filter(mayBe).flatMap((it) => surely(it)));
    this.members.set(type, members);
    return this.ledger.read(members).map(({ value }) => value);
  }

  /** What it takes for a thing to be present and of a type, or else not to be. */
  membership(thing: SmartObject, type: string, wanted = true): Support | null {
    let fitting: Support | null = null;
    for (const { value, support } of this.kindsOf(thing))
      if (value.lineage.has(type) === wanted) fitting = lighter(fitting, support);

    if (!wanted) return lighter(fitting, this.presence(thing, false));
    const present = fitting && this.presence(thing);
    return present && fitting && both(present, fitting);
  }

  /** As if the object were present. */
  read(thing: SmartObject, name: string, key?: SmartObject): Options {
    const kinds = this.kindsOf(thing);
    const own = this.ledger.read(this.state(thing, name, key));
    const isRelated = !key || this.slotOf(thing, name)?.related?.has(key);
    if (isRelated && kinds.length === 1) return own;
    const options: Option[] = [...own];
    if (!isRelated)
      for (const { value, support } of this.ledger.read(this.state(thing, name)))
        offer(options, value, support);
    const before = thing.kind.states.get(name)?.kind;
    for (const { value: kind, support } of kinds.length > 1 ? kinds : []) {
      const state = kind.states.get(name);
      // A state that two types share is kept, unless a third type comes between them.
      if (!state || state.kind !== before) offer(options, state && this.firstOf(state), support);
      else if (this.breadth === 'full') offer(options, this.firstOf(state), LUCK);
    }
    return options;
  }

  /** `isComputed`: it was worked out from other states, and so might go on changing for ever. */
  write(
    [thing, name, key]: Target,
    value: Exclude<Vague, undefined>,
    support: Support,
    isComputed = false,
  ): void {
    if (!this.takes(thing, name, vagueKind(value))) return;
    const fact = this.state(thing, name, key);
    const isWidened =
      value instanceof Span ||
      (isComputed && fact.options.length >= MOST_COMPUTED && !supportFor(fact.options, value));
    const span = isWidened && spanOf(value);
    if (!span) {
      const isText = isWidened && typeof value === 'string';
      return this.ledger.write(fact, isText ? ANY_TEXT : value, support);
    }
    const now = this.now(thing, name, key);
    if (typeof now !== 'number') return this.ledger.write(fact, ANY_NUMBER, support);
    if (span.high > now) this.ledger.write(fact, new Span(now, Infinity), support);
    if (span.low < now) this.ledger.write(fact, new Span(-Infinity, now), support);
  }

  writeAny(target: Target, support: Support): void {
    const [thing, name] = target;
    const values: Readonly<Record<ValueKind, readonly Exclude<Vague, undefined>[]>> = {
      boolean: [true, false],
      number: [ANY_NUMBER],
      text: [ANY_TEXT],
      object: [null, this.player, ...this.candidates('Thing')],
    };
    for (const kind of this.valueKinds(thing, name))
      for (const value of values[kind]) this.write(target, value, support);
  }

  valueKinds(thing: SmartObject, name: string): ValueKind[] {
    return this.kindsOf(thing).flatMap(({ value }) => value.states.get(name)?.kind ?? []);
  }

  /** Under a name that no state can have, this also keeps what an object is doing. */
  state(thing: SmartObject, name: string, key?: SmartObject): Fact {
    const { states } = this.of(thing);
    const id = key ? `${name}[${key.id}]` : name;
    let fact = states.get(id);
    if (fact) return fact;
    const isKnown = key ? this.slotOf(thing, name)?.related?.has(key) : !name.startsWith('#');
    states.set(id, (fact = new Fact(isKnown ? surely<Vague>(this.now(thing, name, key)) : [])));
    if (this.breadth === 'plain' || name.startsWith('#')) return fact;
    const isPassed = name === 'open' && thing.lineage.has(PASSAGE_TYPE);
    const { social } = this.relevance;
    if (social.has(name) || (isPassed && social.size > 0))
      this.ledger.add('social', () => this.writeAny([thing, name, key], LUCK));
    else if (!key && isKeptByTheEngine(thing, name))
      this.ledger.add('world', () => this.writeAny([thing, name], LUCK));
    return fact;
  }

  private takes(thing: SmartObject, name: string, kind: ValueKind): boolean {
    return this.kindsOf(thing).some(({ value }) => value.states.get(name)?.kind === kind);
  }

  private admit(thing: SmartObject, kind: Kind): void {
    for (const [type, members] of this.members)
      if (kind.lineage.has(type)) this.ledger.write(members, thing, FREE);
    this.onKind(thing, kind);
  }

  private now(thing: SmartObject, name: string, key?: SmartObject): Value | undefined {
    const state = thing.kind.states.get(name);
    if (this.isSpare(thing)) return state && this.firstOf(state);
    const slot = this.slotOf(thing, name);
    return key ? slot?.valueFor(key) : slot?.value;
  }

  private slotOf(thing: SmartObject, name: string): SmartObject['slots'][number] {
    const has = !this.isSpare(thing) && thing.kind.states.has(name);
    return has ? this.parts.space.slot(thing, name) : undefined;
  }

  private firstOf({ kind, first }: StateDefinition): Value {
    if (kind !== 'object' || typeof first !== 'string') return first;
    return this.parts.registry.get(first) ?? null;
  }
}

/** The senses, the room, speech and feelings write these, at times that no rule declares. */
export function isKeptByTheEngine(thing: SmartObject, name: string): boolean {
  const { traits, states, lineage } = thing.kind;
  const isAmong = (some: readonly StateDefinition[]): boolean =>
    some.some((it) => it.name === name);
  if (thing.id === 'player' && SENSED.includes(name)) return true;
  if (traits.fade !== null && isAmong(EMOTION_STATES)) return true;
  if (traits.floats && isAmong(FLOATING_STATES)) return true;
  if (SPOKEN.includes(name) || name === 'reservedBy') return states.get(name)?.isStandard === true;
  if (name === 'posture' || name === 'seat') return lineage.has('Person');
  if (name === 'occupant') return lineage.has('Seat');
  return name === IS_FREE.name || (thing.id === 'weights' && !thing.definition?.types.length);
}
