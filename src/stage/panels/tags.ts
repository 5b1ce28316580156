import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { capitalized } from '../../engine/language/words.ts';
import type { Scene, SceneObject } from '../../engine/world/scene.ts';
import { isInView, pointAt, sight, type View } from '../view.ts';
import type { Easel } from './card.ts';
import { Deck, type Slip } from './deck.ts';
import { Floater } from './floater.ts';
import { palette } from './palette.ts';
import { plate, type PlateStyle } from './plate.ts';
import { besideOrClearOf, type Placed } from './stacking.ts';

/** The ids of what the player has been pointing at, and of who would be spoken to. */
export interface Heeded {
  readonly aim: string | null;
  readonly addressees: readonly string[];
}

const styles = {
  addressed: { fill: palette.teal, ink: palette.cream, size: 15, icon: 'speech' },
  pointed: { fill: palette.sun, ink: palette.plum, size: 14, icon: 'target' },
  name: { fill: palette.plum, ink: palette.cream, size: 13, rim: palette.violet },
} satisfies Record<string, PlateStyle>;

const WIDEST = 260;

export interface Tag {
  readonly id: string;
  readonly text: string;
  readonly kind: keyof typeof styles;
}

const isPerson = ({ types }: SceneObject): boolean => types.includes('Person');

/** Whether there are enough people that a player needs to be told who is who. */
export function isCrowded({ objects }: Pick<Scene, 'objects'>): boolean {
  return objects.filter(isPerson).length > 1;
}

/** Names for the people of a crowd, those spoken to marked out, and for the thing pointed at. */
export function tagsFor(scene: Pick<Scene, 'objects'>, { aim, addressees }: Heeded): Tag[] {
  const people = isCrowded(scene) ? scene.objects.filter(isPerson) : [];
  const pointed = scene.objects.filter(
    (it) => it.id === aim && !people.includes(it) && !it.floats && !it.token,
  );
  return [
    ...people.map(({ id, label }): Tag => {
      return { id, text: capitalized(label), kind: addressees.includes(id) ? 'addressed' : 'name' };
    }),
    ...pointed.map(({ id, label }): Tag => ({ id, text: label, kind: 'pointed' })),
  ];
}

/** Small labels over heads and things. */
export class Tags {
  private readonly hung = new Map<string, { tag: Tag; card: Slip; floater: Floater }>();
  private readonly deck: Deck;

  constructor(private readonly easel: Easel) {
    this.deck = new Deck(easel, -1);
  }

  get shown(): Tag[] {
    return [...this.hung.values()].map(({ tag }) => tag);
  }

  /** Gives the room that they take. */
  draw(
    view: View,
    tags: readonly Tag[],
    topOf: (id: string) => Vector3 | null,
    seconds: number,
  ): Placed[] {
    for (const [id, { tag }] of this.hung) {
      if (!tags.some((it) => it.id === id && it.kind === tag.kind && it.text === tag.text))
        this.remove(id);
    }
    const placed: Placed[] = [];
    for (const tag of tags) {
      const top = topOf(tag.id);
      const { card, floater } = this.hung.get(tag.id) ?? this.hang(tag);
      if (!top || !isInView(view, top)) {
        floater.hide();
        continue;
      }
      const at = besideOrClearOf(sight(view, top), card, placed);
      placed.push({ at, card });
      floater.drift(view, pointAt(view, at), seconds);
    }
    return placed;
  }

  clear(): void {
    for (const id of this.hung.keys()) this.remove(id);
  }

  private hang(tag: Tag): { card: Slip; floater: Floater } {
    const floater = new Floater(this.easel.scene, 20);
    const card = this.deck.add(plate(tag.text, styles[tag.kind], WIDEST), floater.node);
    card.node.position.y = card.height / 2;
    this.hung.set(tag.id, { tag, card, floater });
    return { card, floater };
  }

  private remove(id: string): void {
    const hung = this.hung.get(id);
    if (hung) this.deck.remove(hung.card);
    hung?.floater.node.dispose();
    this.hung.delete(id);
  }
}
