import { lookUpNoun, pluralOf } from '../language/knowledge/index.ts';
import type { Fillers, Lexicon } from '../language/lexicon.ts';
import { startOfQuestions } from '../language/questionnaire.ts';
import { readWish, SPOKEN_COUNTS, wishesIn } from '../language/wish-phrase.ts';
import { capitalized, indefinite, the, withoutArticle, wordsOf } from '../language/words.ts';
import { ROOT_TYPE, STRAY_TYPE } from '../objects/hierarchy.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import { takeOff } from '../room/comings-and-goings.ts';
import type { Ground } from '../room/ground.ts';
import type { Conversation } from './conversation.ts';
import type { Referents } from './referents.ts';
import type { Corrections } from './wishing/corrections.ts';
import { grantWish, type Granted } from './wishing/grant.ts';
import { guessAt, isName } from './wishing/guess.ts';
import { MOST_AT_ONCE } from './wishing/limits.ts';
import { withMind } from './wishing/strays.ts';

const LONGEST_NAME = 5;
const MOST_LETTERS = 60;

export const CLEAR_THE_STAGE = 'take away all my wishes';

/** Things that are spoken of as one. There is always a first. */
type Group = readonly [SmartObject, ...SmartObject[]];

/** What the player can do with the things that they bring in, by a wish or as a new toy. */
export class Guests {
  constructor(
    private readonly ground: Ground,
    private readonly lexicon: Lexicon,
    private readonly conversation: Conversation,
    private readonly referents: Referents,
    private readonly corrections: Corrections,
  ) {}

  wish(said: Fillers, cause: number, line: string): void {
    for (const words of wishesIn(wordsIn(said))) this.grant(withoutArticle(words), line, cause);
  }

  /** Names it. A name that is a type's, or another object's, also says what it is. */
  name(said: Fillers, cause: number): void {
    const { ground, lexicon, conversation } = this;
    const [object] = this.meant(said, cause) ?? [];
    const noun = wordsIn(said);
    if (!object || !this.isUsable(noun, 'Give it a name, as in "call it teddy".', cause)) return;
    const namesake = lexicon.objectsCalled(noun).find((it) => it.definition && it.lineage.size > 0);
    const type = lexicon.typeCalled(noun) ?? namesake?.kind.types[0];
    ground.registry.rename(object, noun);
    if (type) this.retype(object, [type], cause);
    if (type || !conversation.isNaming) conversation.conclude(object, cause);
    else conversation.ask(object, ROOT_TYPE, cause);
  }

  /** Says what it is. With no type in the line, it stays as it is. */
  define(said: Fillers, isFinal: boolean, cause: number): void {
    const group = this.meant(said, cause);
    if (!group) return;
    const [first, ...others] = group;
    const types = this.typesIn(said);
    if (types.length > 0) this.correct(group, types, cause);
    if (types[0] && !isFinal) this.conversation.ask(first, types[0], cause, others);
    else this.conversation.conclude(first, cause);
  }

  /** Gives it one more type. */
  extend(said: Fillers, cause: number): void {
    const group = this.meant(said, cause);
    if (!group) return;
    const kept = group[0].kind.types.filter((it) => it !== ROOT_TYPE && it !== STRAY_TYPE);
    const added = this.typesIn(said).filter((it) => !group[0].lineage.has(it));
    if (added.length > 0) this.correct(group, [...kept, ...added], cause);
    this.conversation.conclude(group[0], cause);
  }

  /** A type's name or its plural; or, in answer to a question, a noun such as "fruit". */
  typesIn(said: Fillers): readonly string[] {
    const { ground, lexicon, conversation } = this;
    const named = lexicon.typeCalled(said.get('type') ?? '');
    if (named || !said.has('noun')) return named ? [named] : [];
    const words = wordsIn(said);
    const { types, source } = guessAt(words, ground.registry.types);
    const isAnswer = conversation.question !== null && lookUpNoun(words).match === 'whole';
    return source === 'named' || (isAnswer && source !== 'unknown') ? types : [];
  }

  /** Opens the questions as near to the guess as there is a choice. */
  reject(said: Fillers, cause: number): void {
    const guessed = this.conversation.subject?.kind.types[0] ?? ROOT_TYPE;
    this.askAbout(said, startOfQuestions(guessed, this.ground.registry.types), cause);
  }

  /** Asks what it is again, or with no `type` what it is called. */
  askAbout(said: Fillers, type: string | null, cause: number): void {
    const [first, ...others] = this.meant(said, cause) ?? [];
    if (first) this.conversation.ask(first, type, cause, others);
  }

  dismiss(said: Fillers, cause: number): void {
    for (const object of this.meant(said, cause) ?? []) takeOff(this.ground, object, cause);
  }

  dismissAll(cause: number): void {
    for (const object of this.wished()) takeOff(this.ground, object, cause);
    this.conversation.narrate('Your wishes are gone. There is room for new ones.', cause);
  }

  wished(): SmartObject[] {
    return this.ground.things().filter((it) => it.isGuest && !it.isToy);
  }

  private grant(words: string, line: string, cause: number): void {
    const { ground, lexicon, conversation } = this;
    const wish = readWish(
      words,
      (it) =>
        lexicon.objectsCalled(it).some(({ definition }) => definition) ||
        isName(it, ground.registry.types),
    );
    const name = [...wish.adjectives, wish.noun].join(' ');
    if (!this.isUsable(name, 'What shall I create? Name it, as in "create a ball".', cause)) return;
    if (wish.count === 0) return conversation.hint('None at all? That was easy.', cause);
    const granted = grantWish(wish, { ground, lexicon, corrections: this.corrections.all }, cause);
    const [first, ...others] = granted.objects;
    this.tellOfLimit(granted, cause);
    if (!first) return;
    conversation.select(first);
    conversation.mention(granted.objects);
    this.withdrawWishesLike(first);
    if (granted.outcome === 'unknown') conversation.ask(first, ROOT_TYPE, cause, others);
    if (granted.outcome === 'guessed') {
      const isOne = wish.count === 1 || wish.isAnother || (!wish.count && hasArticle(line, words));
      conversation.propose(first, subjectOf(first.label, others.length + 1, isOne), cause, others);
    }
    if (granted.outcome !== 'existing') return;
    const text = `${capitalized(the(first.label))} is here already.`;
    conversation.tell({ kind: 'hint', text, show: first.id }, cause);
  }

  private correct(group: Group, types: readonly string[], cause: number): void {
    for (const object of group) this.retype(object, types, cause);
    this.withdrawWishesLike(group[0]);
    const { guise } = group[0];
    if (guise) this.corrections.learn({ noun: guise.noun, types });
  }

  /** Worms do as well as the corn that a hint suggested. */
  private withdrawWishesLike({ lineage }: SmartObject): void {
    for (const phrase of this.conversation.suggested) {
      const [verb, ...words] = wordsOf(phrase);
      if (verb !== 'create') continue;
      const [type = ROOT_TYPE] = guessAt(
        withoutArticle(words.join(' ')),
        this.ground.registry.types,
      ).types;
      if (type !== ROOT_TYPE && lineage.has(type)) this.conversation.heard(phrase);
    }
  }

  private retype(object: SmartObject, types: readonly string[], cause: number): void {
    const { registry } = this.ground;
    registry.retype(object, object.isToy ? types : withMind(types, registry.types), cause);
  }

  private tellOfLimit({ limit, objects }: Granted, cause: number): void {
    const { conversation } = this;
    if (limit === 'at once')
      conversation.hint(`That is a lot! I can manage ${MOST_AT_ONCE} at a time.`, cause);
    if (limit !== 'stage') return;
    const [label = '', next] = this.wished().map((it) => it.label);
    const oldest = `take away ${the(next === label ? pluralOf(label) : label)}`;
    const room =
      objects.length > 0 ? `There was room for only ${objects.length}.` : 'The stage is full.';
    const text = `What a lot of wishes! ${room} Say "${oldest}" to make room.`;
    conversation.tell({ kind: 'hint', text, phrases: [oldest, CLEAR_THE_STAGE] }, cause);
  }

  private isUsable(name: string, ifMissing: string, cause: number): boolean {
    if (/^(it|this|that|something|anything|)$/.test(name)) this.conversation.hint(ifMissing, cause);
    else if (wordsOf(name).length <= LONGEST_NAME && name.length <= MOST_LETTERS) return true;
    else this.conversation.hint(`That is a long name. Try ${LONGEST_NAME} words or fewer.`, cause);
    return false;
  }

  /** What is named, or "it" with those that came with it. The play's own are not the player's to change. */
  private meant(said: Fillers, cause: number): Group | undefined {
    const { referents, conversation } = this;
    const name = said.get('object');
    const object = referents.pick(name, (it) => it.isGuest) ?? referents.latestGuest();
    if (object?.isGuest) {
      const group = name ? referents.inPlural(name) : conversation.spokenOfWith(object);
      return [object, ...group.filter((it) => it !== object && it.isGuest)];
    }
    const reason = object
      ? `${capitalized(the(object.label))} belongs to the ${object.isSurface ? 'room' : 'play'}.`
      : 'You have not wished for anything yet.';
    conversation.hint(`${reason} Say "create" and anything you like, then say what it is.`, cause);
    return undefined;
  }
}

function wordsIn(said: Fillers): string {
  return withoutArticle(said.get('noun')?.replace(/^me( |$)/, ''));
}

/** Whether "a" came before these words. It is the only sign that "corn" is not "a corn". */
function hasArticle(line: string, words: string): boolean {
  const said = wordsOf(line).join(' ');
  return ['a', 'an'].some((article) => said.includes(` ${article} ${words}`));
}

function subjectOf(label: string, count: number, isOne: boolean): string {
  if (count > 1) return `${SPOKEN_COUNTS[count - 1] ?? count} ${pluralOf(label)}`;
  return isOne ? indefinite(label) : label;
}
