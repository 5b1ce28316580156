import { stateOf } from '../../language/english/qualities.ts';
import type { Slot } from '../../language/wording.ts';
import { groundDistance, type Vector } from '../../math/vector.ts';
import { asObject, type SmartObject } from '../../objects/smart-object.ts';
import type { Attention } from '../conversation.ts';
import type { Snag } from './snag.ts';
import { isOfType, offers, type Vocabulary } from './vocabulary.ts';

/** What a description refers to. With no objects and no spot, a snag says why. */
export interface Referent {
  readonly objects: readonly SmartObject[];
  /** Any one of them would do, the best first. Otherwise they are all meant. */
  readonly isAny?: boolean;
  readonly spot?: Vector;
  /** In a standing instruction: it is whichever of them the condition finds. */
  readonly variable?: string;
}

/** The part that a description plays in its sentence. */
export interface Role {
  readonly key: string;
  readonly agent?: SmartObject;
  readonly slot?: Slot;
  readonly offering?: string;
  /** The action is done with what is in the hand. */
  readonly isHandling?: boolean;
  /** What to ask if it cannot be told. */
  readonly question?: string;
  readonly among?: readonly SmartObject[];
}

export const NOTHING: Referent = { objects: [] };

/** All that the descriptions of one line are read in the light of. It grows as the line goes on. */
export class Discourse {
  readonly snags: Snag[] = [];
  /** What the line has spoken of so far, the latest first. */
  mentions: Referent[] = [];
  /** What the agent will be holding by this point in the line. */
  inHand: SmartObject[] = [];
  /** Those to whom an earlier part of the line was said. */
  earlier: readonly SmartObject[] = [];
  /** All those who are being told the same thing. */
  company: readonly SmartObject[] = [];
  /** The line says "there", so the ray is on a place and "this" is something else. */
  isRayTaken = false;

  constructor(
    readonly vocabulary: Vocabulary,
    readonly attention: Attention,
    private readonly settled: Readonly<Record<string, string>> = {},
  ) {}

  objectsOf(...ids: readonly (string | null | undefined)[]): SmartObject[] {
    return ids.flatMap((id) => (id && asObject(this.vocabulary.ground.registry.get(id))) || []);
  }

  refuse(text: string): Referent {
    this.snags.push({ kind: 'refusal', text });
    return NOTHING;
  }

  /** Any of the things that would suit, for "something" or for a verb said with no object. */
  anything(role: Role): Referent {
    // One whose own glass is empty does not help himself to another's.
    const isOwn = (it: SmartObject): boolean =>
      role.offering !== undefined && [it.holder, stateOf(it, 'owner')].includes(role.agent);
    const objects = preferring(this.suitable(role), isOwn);
    return objects.length > 0
      ? this.anyOf(objects, role)
      : this.refuse('There is nothing here for that.');
  }

  /** The one that the player says, unless only one would suit. */
  ask(role: Role): Referent {
    const wantsPerson = role.slot?.types.includes('Person') === true;
    const options = preferring(
      this.suitable(role),
      (it) => role.isHandling === true && it.isMovable && !it.canWalk,
      (it) => wantsPerson && this.company.includes(it),
      (it) => wantsPerson && role.agent !== undefined && stateOf(it, 'offering') === role.agent,
    );
    if (options.length === 0) return this.anything(role);
    if (options.length === 1 && role.slot?.types.length) return { objects: options };
    return this.choose(options, role, role.question ?? 'Which do you mean?', false);
  }

  suitable(role: Role): SmartObject[] {
    const things = role.among ?? this.vocabulary.ground.things();
    return things.filter((it) => it !== role.agent && suits(it, role));
  }

  choose(
    options: readonly SmartObject[],
    { key }: Role,
    text: string,
    isChoice: boolean,
  ): Referent {
    const answered = this.objectsOf(this.settled[key]);
    if (answered.length === 0) this.snags.push({ kind: 'question', key, text, isChoice, options });
    return { objects: answered };
  }

  /** The people, or in a play with none, whoever can walk. */
  characters(): SmartObject[] {
    const walkers = this.vocabulary.ground.things().filter((it) => it.canWalk);
    return preferring(walkers, ({ lineage }) => lineage.has('Person'));
  }

  shown(): SmartObject[] {
    const { aim, selected, gaze } = this.attention;
    return this.objectsOf(aim, selected, gaze);
  }

  /** Only what was spoken of alone, and last. */
  recent(): SmartObject[] {
    const [last = []] = this.attention.mentioned;
    const sets = [...this.mentions.map(({ objects }) => objects), this.objectsOf(...last)];
    return sets.flatMap((objects) => (objects.length === 1 ? objects : []));
  }

  /** One's own comes first, and another's last. */
  anyOf(objects: readonly SmartObject[], { agent }: Role): Referent {
    const claim = (object: SmartObject): number => {
      const claimants = [
        object.holder,
        ...['occupant', 'reservedBy', 'owner'].map((it) => stateOf(object, it)),
      ];
      const mine = claimants.indexOf(agent);
      return mine >= 0
        ? mine
        : claimants.length + Number(claimants.some(Boolean)) + Number(Boolean(object.holder));
    };
    return {
      objects: this.byDistance(objects, agent).sort((a, b) => claim(a) - claim(b)),
      isAny: true,
    };
  }

  byDistance(objects: readonly SmartObject[], from: SmartObject | undefined): SmartObject[] {
    const { position } = from ?? this.vocabulary.ground.registry.require('player');
    const away = (it: SmartObject): number => groundDistance(it.position, position);
    return [...objects].sort((a, b) => away(a) - away(b));
  }
}

export function suits(object: SmartObject, { slot, offering }: Role): boolean {
  return (!slot || isOfType(object, slot)) && (!offering || offers(object, offering));
}

/** Keeps those that pass each test in turn, passing over a test that none passes. */
export function preferring<Item>(
  items: readonly Item[],
  ...tests: ((item: Item) => boolean)[]
): Item[] {
  return tests.reduce((kept, test) => (kept.some(test) ? kept.filter(test) : kept), [...items]);
}
