import { Nouns } from '../../language/english/nouns.ts';
import { qualitiesOf } from '../../language/english/qualities.ts';
import type { Description, Glossary, Verb } from '../../language/english/syntax.ts';
import { Verbs } from '../../language/english/verbs.ts';
import type { Slot } from '../../language/wording.ts';
import type { ActionSources } from '../../objects/actions.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { Ground } from '../../room/ground.ts';
import type { Conversation } from '../conversation.ts';
import { denote, POSITIONS } from './denotation.ts';
import { isRoom } from './places.ts';

const COST = { miss: 0.25, contradiction: 0.4, wrongType: 2, notOffered: 1, general: 0.001 };

/** Undo assembles a world anew, and the verbs need not be read again. */
const verbsOfPlays = new WeakMap<ActionSources, Verbs>();

/** The words of one world: verbs from its actions, and the rest from its scene as it stands. */
export class Vocabulary implements Glossary {
  private cached?: { readonly stamp: string; readonly nouns: Nouns };
  private adjectives?: { readonly stamp: string; readonly words: Set<string> };

  constructor(
    readonly ground: Ground,
    private readonly play: ActionSources,
    private readonly conversation: Conversation,
  ) {}

  get verbs(): Verbs {
    const verbs = verbsOfPlays.get(this.play) ?? new Verbs(this.play);
    verbsOfPlays.set(this.play, verbs);
    return verbs;
  }

  /** Changes whenever a name comes or goes. */
  get stamp(): string {
    const { space, renamings } = this.ground.registry;
    return `${space.epoch} ${renamings} ${this.conversation.taught?.length}`;
  }

  get nouns(): Nouns {
    const { stamp, ground } = this;
    if (this.cached?.stamp !== stamp) {
      const taught = (object: SmartObject): string[] => this.taughtNames(object);
      this.cached = {
        stamp,
        nouns: new Nouns(ground.things(), ground.registry.types, taught),
      };
    }
    return this.cached.nouns;
  }

  /** A text state's value is an adjective, so these may change at any tick. */
  get qualities(): ReadonlySet<string> {
    const stamp = `${this.stamp} ${this.ground.registry.space.trace.now}`;
    if (this.adjectives?.stamp !== stamp) {
      const words = new Set(this.ground.things().flatMap((it) => [...qualitiesOf(it).keys()]));
      this.adjectives = { stamp, words };
    }
    return this.adjectives.words;
  }

  taughtNames({ id }: SmartObject): string[] {
    return (this.conversation.taught ?? []).flatMap((it) => (it.id === id ? it.name : []));
  }

  verbsFor(word: string): readonly Verb[] {
    return this.verbs.startingWith(word);
  }

  isNoun(words: string): boolean {
    return this.nouns.sensesOf(words).length > 0;
  }

  isQuality(word: string): boolean {
    return this.qualities.has(word) || this.nouns.words.has(word) || POSITIONS.has(word);
  }

  misfit(description: Description): number {
    if (description.kind !== 'noun') return 0;
    const { misses, isContradicted } = denote(description, this, (it) => this.candidates(it));
    return misses * COST.miss + (isContradicted ? COST.contradiction : 0);
  }

  unfitness(description: Description, slot: Slot, offering?: string): number {
    if (description.kind === 'group')
      return Math.max(...description.members.map((it) => this.unfitness(it, slot, offering)));
    if (description.kind === 'pronoun') {
      const isHuman = /^(me|you|him|everyone|someone|others)$/.test(description.pronoun);
      const isPlace = /^(here|there|left|right|forward|backward)$/.test(description.pronoun);
      if (offering) return isHuman || isPlace ? COST.wrongType : 0;
      const wantsHuman = slot.types.includes('Person');
      const isThing = isPlace || /^(some|every)thing$/.test(description.pronoun);
      if (wantsHuman && description.pronoun === 'it') return COST.miss;
      return slot.types.length > 0 && (wantsHuman ? isThing : isHuman) ? COST.wrongType : 0;
    }
    // An author may have given some stand-in for the player that name.
    if (description.noun === 'me') return offering ? COST.wrongType : 0;
    const objects = this.candidates(description) ?? [];
    if (objects.length === 0) return slot.types.length > 0 ? COST.miss : 0;
    if (!objects.some((it) => isOfType(it, slot))) return COST.wrongType;
    const isApt = (it: SmartObject): boolean =>
      !offering || (offers(it, offering) && !it.lineage.has('Person') && !isRoom(it));
    if (!objects.some(isApt)) return COST.notOffered;
    // What the thing itself offers wins a tie: to "go down" a ladder is to climb it.
    return offering ? 0 : COST.general;
  }

  /** What a description could mean whoever hears it, or undefined if that depends. */
  candidates(description: Description): readonly SmartObject[] | undefined {
    if (description.kind === 'noun')
      return denote(description, this, (it) => this.candidates(it)).objects;
    if (description.kind === 'group')
      return description.members.flatMap((it) => this.candidates(it) ?? []);
    return description.pronoun === 'me' ? [this.ground.registry.require('player')] : undefined;
  }
}

export function isOfType(object: SmartObject, { types }: Slot): boolean {
  const isOne = (type: string): boolean =>
    object.lineage.has(type) ||
    (type === 'Person' && (object.id === 'player' || (types.length > 1 && object.canWalk)));
  return types.length === 0 || types.some(isOne);
}

export function offers({ kind }: SmartObject, action: string): boolean {
  const affordance = kind.affordances.get(action);
  return affordance !== undefined && affordance.words?.length !== 0;
}
