import { groundDistance } from '../../math/vector.ts';
import { PASSAGE_TYPE } from '../../objects/hierarchy.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { NEAR } from '../../room/ground.ts';
import { compile } from '../../state/evaluate.ts';
import { named, type CallExpression } from '../../state/expression.ts';
import type { Facts } from './facts.ts';
import { Fact } from './ledger.ts';
import { byInput } from './means.ts';
import { statusTopic } from './relevance.ts';
import { FREE, LUCK, type Support } from './support.ts';
import {
  ANY_NUMBER,
  ANY_TEXT,
  offer,
  Span,
  surely,
  type Option,
  type Options,
  type Vague,
} from './values.ts';

const ANY_DISTANCE = new Span(0, Infinity);
/** How many far-off things are tried, as somewhere to carry a thing to. */
const FAR_ANCHORS = 2;

/**
 * The functions that ask where things are and what they are doing. Besides the present answer, they
 * give estimates for what may be moved. Anything else is possible by luck, so none has to be right.
 */
export class Whereabouts {
  private readonly places = new Fact<true>();
  private isLoose = false;

  constructor(private readonly facts: Facts) {}

  ask(call: CallExpression, a: SmartObject, b: SmartObject): Options {
    const { facts } = this;
    const { ledger } = facts;
    if (call.name === 'status') return this.status(call, a);
    if (ledger.current.source !== 'action')
      for (const it of [a, b]) ledger.write(facts.of(it).watched, true, LUCK);
    if (call.name === 'holder') return this.holder(a);
    const isHere = a.present && b.present;
    const options: Option[] = isHere ? [...surely(this.now(call, a, b))] : [];
    if (isHere && this.isFixed(a) && this.isFixed(b)) return options;
    this.dependOnChance();
    if (call.name === 'distance') this.estimate(options, a, b);
    if (['on', 'inside', 'reaches'].includes(call.name))
      for (const { value, support } of this.destinations(a, b))
        if (value) offer(options, value === b, support);
    // Where a thing that is yet to come will be put is not known.
    if (!isHere || facts.breadth === 'full')
      for (const value of this.anyAnswer(call.name)) offer(options, value, isHere ? LUCK : FREE);
    return options;
  }

  /** Notes that the current rule reads what may differ from one moment to the next. */
  dependOnChance(): void {
    const { ledger } = this.facts;
    if (!this.isLoose) ledger.add('world', () => ledger.write(this.places, true, LUCK));
    this.isLoose = true;
    ledger.current.reads.add(this.places);
  }

  private status(call: CallExpression, who: SmartObject): Options {
    const { facts } = this;
    const [, action] = call.args;
    const topic = statusTopic(action?.kind === 'literal' ? String(action.value) : '');
    const options = [...surely<Vague>(who.present ? this.now(call, who, who) : 'idle')];
    for (const { value, support } of facts.ledger.read(facts.state(who, topic)))
      offer(options, value, support);
    if (facts.breadth === 'full') offer(options, ANY_TEXT, LUCK);
    this.dependOnChance();
    return options;
  }

  private holder(thing: SmartObject): Options {
    const { facts } = this;
    const options = [...facts.ledger.read(facts.of(thing).holder)];
    const isMovable = this.isMovable(thing);
    if (isMovable || options.length > 1) this.dependOnChance();
    if (isMovable && thing.holder) {
      const [anchor] = this.farFrom(thing, thing);
      const carried = anchor && this.carry(thing, anchor);
      if (carried) offer(options, null, carried);
    }
    if (facts.breadth === 'plain') return options;
    if (isMovable || options.some(({ value }) => value)) offer(options, null, LUCK);
    for (const it of isMovable ? [facts.player, ...facts.candidates('Thing')] : [])
      if (it === facts.player || it.canWalk) offer(options, it, LUCK);
    return options;
  }

  private estimate(options: Option[], a: SmartObject, b: SmartObject): void {
    if (a === b) return;
    for (const [mover, other] of [
      [a, b],
      [b, a],
    ] as const)
      for (const { value: anchor, support } of this.destinations(mover, other)) {
        const beside = mover === this.facts.player ? NEAR - 0.01 : mover.radius + other.radius;
        if (anchor === other) offer(options, beside, support);
        else if (anchor?.present && other.present)
          offer(options, groundDistance(anchor.position, other.position), support);
      }
  }

  /** Where a thing may go by itself, and where it may be put to be near another or far from it. */
  private destinations(thing: SmartObject, other: SmartObject): Options<SmartObject | null> {
    const { facts } = this;
    const options = [...facts.ledger.read(facts.of(thing).near)];
    if (thing === facts.player || thing.isToy || this.isMovable(thing))
      for (const anchor of [other, ...this.farFrom(other, thing)]) {
        const carried = anchor !== facts.player && this.carry(thing, anchor);
        if (carried) offer(options, anchor, carried);
      }
    return options;
  }

  private carry(thing: SmartObject, anchor: SmartObject): Support | null {
    const { facts } = this;
    const [object, near] = [thing.id, anchor.id];
    if (thing === anchor) return null;
    if (thing === facts.player)
      return byInput(facts, 'carrying', 1, [anchor], { kind: 'approach', object: near });
    if (!thing.isToy) {
      const weight = thing.canWalk ? 1.2 : 1.05;
      return byInput(facts, 'carrying', weight, [thing, anchor], { kind: 'move', object, near });
    }
    const isUpright = facts.parts.space.slot(thing, 'upright').value === true;
    const pose = isUpright ? 'upright' : 'on-side';
    return byInput(facts, 'carrying', 1.05, [thing, anchor], { kind: 'toy', object, pose, near });
  }

  /** What stays put is the better landmark. */
  private farFrom(thing: SmartObject, besides: SmartObject): SmartObject[] {
    const merit = (it: SmartObject): number =>
      groundDistance(it.position, thing.position) * (it.canWalk || it.isToy ? 0.5 : 1);
    return this.facts.parts.ground
      .things()
      .filter((it) => it !== thing && it !== besides && !it.isSurface)
      .sort((a, b) => merit(b) - merit(a))
      .slice(0, FAR_ANCHORS);
  }

  private isMovable(thing: SmartObject): boolean {
    const kinds = this.facts.kindsOf(thing);
    const isThing = thing.lineage.size > 0;
    return isThing && (thing.isStandIn || kinds.some(({ value }) => value.traits.movable));
  }

  private isFixed(thing: SmartObject): boolean {
    const { facts } = this;
    const mayStir = thing === facts.player || thing.isToy || thing.canWalk || thing.holder;
    if (mayStir || thing.kind.traits.floats || thing.definition?.start) return false;
    if (this.isMovable(thing) || facts.kindsOf(thing).length > 1) return false;
    return !facts.presence(thing, false) && facts.ledger.read(facts.of(thing).near).length === 0;
  }

  private anyAnswer(question: string): readonly Vague[] {
    if (question === 'distance') return [ANY_DISTANCE];
    if (question === 'way') return [null, ...this.facts.candidates(PASSAGE_TYPE)];
    return ['side', 'height', 'top'].includes(question) ? [ANY_NUMBER, undefined] : [true, false];
  }

  private now(call: CallExpression, a: SmartObject, b: SmartObject): Vague {
    if (call.name === 'distance') return groundDistance(a.position, b.position);
    const [, second] = call.args;
    const args = [named('a'), call.name === 'status' && second ? second : named('b')];
    const { space } = this.facts.parts;
    return compile({ ...call, args }, { space, variables: ['a', 'b'] })([a, b]);
  }
}
