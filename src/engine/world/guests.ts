import type { Fillers, Lexicon } from '../language/lexicon.ts';
import { capitalized, the, withoutArticle, wordsOf } from '../language/words.ts';
import { ROOT_TYPE } from '../objects/hierarchy.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import { takeOff } from '../room/comings-and-goings.ts';
import type { Ground } from '../room/ground.ts';
import type { Conversation } from './conversation.ts';
import type { Referents } from './referents.ts';
import { grantWish } from './wishes.ts';

const LONGEST_NAME = 5;

/** What the player can do with the things that they bring in, by a wish or as a new toy. */
export class Guests {
  constructor(
    private readonly ground: Ground,
    private readonly lexicon: Lexicon,
    private readonly conversation: Conversation,
    private readonly referents: Referents,
  ) {}

  wish(said: Fillers, cause: number): void {
    const { ground, lexicon, conversation } = this;
    const noun = this.nounIn(said, 'What shall I create? Name it, as in "create a ball".', cause);
    if (!noun) return;
    const { object, outcome } = grantWish(noun, ground, lexicon, cause);
    conversation.select(object);
    if (outcome === 'unknown') conversation.ask(object, ROOT_TYPE, cause);
    if (outcome !== 'existing') return;
    const text = `${capitalized(the(object.label))} is here already.`;
    conversation.tell({ kind: 'hint', text, show: object.id }, cause);
  }

  /** Names it. A name that is a type's, or another object's, also says what it is. */
  name(said: Fillers, cause: number): void {
    const { ground, lexicon, conversation } = this;
    const object = this.meant(said, cause);
    const noun = object && this.nounIn(said, 'Give it a name, as in "call it teddy".', cause);
    if (!object || !noun) return;
    const namesake = lexicon.objectsCalled(noun).find((it) => it.definition && it.lineage.size > 0);
    const type = lexicon.typeCalled(noun) ?? namesake?.kind.types[0];
    ground.registry.rename(object, noun);
    if (type) ground.registry.retype(object, [type], cause);
    if (type || !conversation.isNaming) conversation.conclude(object, cause);
    else conversation.ask(object, ROOT_TYPE, cause);
  }

  define(said: Fillers, isFinal: boolean, cause: number): void {
    const { ground, lexicon, conversation } = this;
    const object = this.meant(said, cause);
    const type = lexicon.typeCalled(said.get('type') ?? '');
    if (!object) return;
    if (type) ground.registry.retype(object, [type], cause);
    if (type && !isFinal) conversation.ask(object, type, cause);
    else conversation.conclude(object, cause);
  }

  /** Asks what it is again, or with no `type` what it is called. */
  askAbout(said: Fillers, type: string | null, cause: number): void {
    const object = this.meant(said, cause);
    if (object) this.conversation.ask(object, type, cause);
  }

  dismiss(said: Fillers, cause: number): void {
    const object = this.meant(said, cause);
    if (object) takeOff(this.ground, object, cause);
  }

  private nounIn(said: Fillers, ifMissing: string, cause: number): string | undefined {
    const noun = withoutArticle(said.get('noun')?.replace(/^me( |$)/, ''));
    if (/^(it|this|that|)$/.test(noun)) this.conversation.hint(ifMissing, cause);
    else if (wordsOf(noun).length <= LONGEST_NAME) return noun;
    else this.conversation.hint(`That is a long name. Try ${LONGEST_NAME} words or fewer.`, cause);
    return undefined;
  }

  /** The named object, or "it". The play's own objects are not the player's to change. */
  private meant(said: Fillers, cause: number): SmartObject | undefined {
    const { referents, conversation } = this;
    const object =
      referents.pick(said.get('object'), (it) => it.isGuest) ?? referents.latestGuest();
    if (object?.isGuest) return object;
    const reason = object
      ? `${capitalized(the(object.label))} belongs to the ${object.isSurface ? 'room' : 'play'}.`
      : 'You have not wished for anything yet.';
    conversation.hint(`${reason} Say "create" and anything you like, then say what it is.`, cause);
    return undefined;
  }
}
