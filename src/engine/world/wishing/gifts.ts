import { stateOf } from '../../language/english/qualities.ts';
import type { Fillers } from '../../language/lexicon.ts';
import { capitalized, the } from '../../language/words.ts';
import { least } from '../../math/least.ts';
import { groundDistance } from '../../math/vector.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { Ground } from '../../room/ground.ts';
import { spotNear } from '../../room/placement.ts';
import { SOCIABLE } from '../../social/definition.ts';
import type { Signals } from '../../social/signals.ts';
import type { Conversation } from '../conversation.ts';
import type { Referents } from '../referents.ts';

export const GIVING =
  '[I] (give | offer) ((the object | it) to the receiver | the receiver the object)' +
  ' | (the object is | it is | this is) for the receiver';

/** Wished-for things that the player hands over in person, with nobody to carry them. */
export class Gifts {
  constructor(
    private readonly ground: Ground,
    private readonly referents: Referents,
    private readonly conversation: Conversation,
    private readonly signals: Signals,
  ) {}

  isPossible(said: Fillers): boolean {
    return this.partiesTo(said) !== undefined;
  }

  give(said: Fillers, cause: number): void {
    const { ground, conversation } = this;
    const { gift, receiver } = this.partiesTo(said) ?? {};
    if (!gift || !receiver) return;
    const player = ground.registry.require('player');
    const [what, who] = [the(gift.label), the(receiver.label)];
    if (gift.holder && gift.holder !== player)
      return conversation.hint(`${capitalized(the(gift.holder.label))} has ${what} now.`, cause);
    ground.hand(gift, null, cause);
    ground.put(gift, spotNear(ground, gift, receiver), cause);
    conversation.moveOn();
    // One who has a social life decides whether to take it.
    if (receiver.lineage.has(SOCIABLE)) {
      ground.hand(gift, player, cause);
      const offer = { readings: ['OfferObject'], from: player, to: receiver, about: gift };
      return this.signals.give(offer, false, cause);
    }
    if (receiver.lineage.has('Person')) ground.hand(gift, receiver, cause);
    conversation.narrate(`You give ${what} to ${who}.`, cause);
  }

  /** Where characters take no instructions, nothing else would offer it for tapping. */
  phrasesAbout(gift: SmartObject): string[] {
    if (!gift.guise || !gift.isMovable || (gift.holder && gift.holder.id !== 'player')) return [];
    const strangers = this.ground.things().filter((it) => stateOf(it, 'foreign') === true);
    const nearest = least(strangers, (it) => groundDistance(it.position, gift.position));
    return nearest ? [`give ${the(gift.label)} to ${the(nearest.label)}`] : [];
  }

  private partiesTo(said: Fillers): { gift: SmartObject; receiver: SmartObject } | undefined {
    const { referents } = this;
    const isAtHand = (it: SmartObject): boolean => it.guise !== null && !it.holder;
    const gift = said.has('object')
      ? referents.pick(said.get('object'), isAtHand)
      : referents.latestGuest();
    const receiver = referents.pick(said.get('receiver'), (it) => it.canWalk);
    return gift?.guise && gift.isMovable && receiver?.canWalk && receiver !== gift
      ? { gift, receiver }
      : undefined;
  }
}
