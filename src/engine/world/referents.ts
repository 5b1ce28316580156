import { pluralNamesOf, type Lexicon } from '../language/lexicon.ts';
import { wordsOf } from '../language/words.ts';
import { least } from '../math/least.ts';
import { groundDistance } from '../math/vector.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import type { Ground } from '../room/ground.ts';
import type { Conversation } from './conversation.ts';

/** Works out which object the player means. */
export class Referents {
  constructor(
    private readonly ground: Ground,
    private readonly lexicon: Lexicon,
    private readonly conversation: Conversation,
  ) {}

  /** The one that a name means: among several, the selected one, or else the nearest. */
  pick(
    name: string | undefined,
    prefer: (object: SmartObject) => boolean = () => true,
  ): SmartObject | undefined {
    if (name === undefined) return undefined;
    const { registry } = this.ground;
    const exact = registry.get(name);
    // Real furniture gets its id by chance, so that gives it no claim over its namesakes.
    const called =
      exact?.present && !exact.isSurface
        ? [exact]
        : [...registry.group(name), ...this.lexicon.objectsCalled(name)];
    const present = called.filter((object) => object.present);
    const player = registry.require('player').position;
    return least(present.some(prefer) ? present.filter(prefer) : present, (it) =>
      it === this.conversation.selected ? -1 : groundDistance(it.position, player),
    );
  }

  /** All that a plural such as "apples" means. Any other name gives none. */
  inPlural(name: string): SmartObject[] {
    const plural = wordsOf(name).join(' ');
    return this.lexicon
      .objectsCalled(name)
      .filter((it) => it.present && pluralNamesOf(it).includes(plural));
  }

  /** Who acts when nobody is named: the first person, or else the first creature. */
  lead(): SmartObject | undefined {
    const walkers = this.ground.things().filter((it) => it.canWalk);
    return walkers.find(({ lineage }) => lineage.has('Person')) ?? walkers[0];
  }

  /** What "it" means, of the things that the player brought in. */
  latestGuest(): SmartObject | undefined {
    const { subject, selected, proposal } = this.conversation;
    const likely = proposal === 'ignored' ? [selected, subject] : [subject, selected];
    return [...likely, ...this.ground.things().reverse()].find((it) => it?.isGuest) ?? undefined;
  }
}
