import { Vector3, type Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import { lerp } from '../../engine/math/scalar.ts';
import type { Aim, Target } from '../../senses/hands/gestures.ts';
import type { Hand } from '../../senses/hands/hand-sense.ts';
import { pointAlong } from '../../senses/room/ray.ts';
import type { View } from '../view.ts';
import type { Easel } from './card.ts';
import { Deck, type Slip } from './deck.ts';
import { ease, Floater, widthOf } from './floater.ts';
import { intoEvenRows } from './flow.ts';
import type { Command, Entry, Menu } from './menu.ts';
import { plate } from './plate.ts';

const WIDEST = 660;
const GAP = 3;
/** How far fingers may be from the board, in metres, and still be on it. */
const FINGER_REACH = 0.04;
/** A throb's size, and its rate in radians a second. */
const THROB = { size: 0.07, rate: 7 };

interface Item {
  readonly entry: Entry;
  readonly card: Slip;
}

/** Rows of buttons that hang in the room. */
export class Board {
  readonly floater: Floater;
  /** In points. */
  height = 0;
  rows = 0;
  /** The first button throbs, for a player who cannot read which to tap. */
  isNudging = false;
  private readonly deck: Deck;
  private time = 0;
  /** By what they look like, so that an entry is painted once however the menu changes round it. */
  private items = new Map<string, Item>();
  private laidOut = '';

  constructor(easel: Easel) {
    this.deck = new Deck(easel, 0);
    this.floater = new Floater(easel.scene, 4);
  }

  /** Where each button is in the room, by its label. */
  get buttons(): Map<string, Vector3> {
    return new Map(
      [...this.items.values()]
        .filter(({ entry }) => entry.command)
        .map(({ entry, card }) => [entry.label, this.toRoom(card.node.position)]),
    );
  }

  get center(): Vector3 {
    return this.toRoom(new Vector3(0, this.height / 2, 0));
  }

  /** Level with the foot of the first button, and left of every row, in the board's own points. */
  get firstButton(): Vector3 | null {
    const card = this.firstCard;
    if (!card) return null;
    const lefts = [...this.items.values()].map((it) => it.card.node.position.x - it.card.width / 2);
    return new Vector3(Math.min(...lefts), card.node.position.y - card.height / 2, 0);
  }

  /** The middle of a button's lower edge, in the board's own points. */
  footOf(label: string): Vector3 | null {
    const card = [...this.items.values()].find(({ entry }) => entry.label === label)?.card;
    return card?.node.position.subtractFromFloats(0, card.height / 2, 0) ?? null;
  }

  commandOf(label: string): Command | undefined {
    return [...this.items.values()].find(({ entry }) => entry.label === label)?.entry.command;
  }

  offer(menu: Menu, view: View): void {
    const widest = Math.min(WIDEST, Math.round(widthOf(view)) - 40);
    const key = JSON.stringify([menu, widest]);
    if (key === this.laidOut) return;
    this.laidOut = key;
    const old = this.items;
    this.items = new Map();
    const rows = menu.flatMap((group) => {
      const cards = group.flatMap((entry) => this.cardFor(entry, old, widest) ?? []);
      return intoEvenRows(cards, (card) => card.width, GAP, widest);
    });
    for (const [look, { card }] of old) if (!this.items.has(look)) this.deck.remove(card);
    this.arrange(rows);
  }

  draw(view: View, home: Vector3, facing: Quaternion, aims: readonly Aim[], seconds: number): void {
    this.floater.drift(view, home, seconds, facing);
    this.time += seconds;
    const nudged = this.isNudging ? this.firstCard : undefined;
    let front = nudged;
    const throb = 1 + THROB.size * (1 + Math.sin(THROB.rate * this.time));
    for (const { entry, card } of this.items.values()) {
      const aim = aims.find(({ target }) => target?.kind === 'button' && target.id === entry.label);
      const resting = card === nudged ? throb : 1;
      const size = !aim ? resting : aim.pressed ? 0.93 : 1.06;
      card.node.scaling.setAll(lerp(card.node.scaling.x, size, ease(25, seconds)));
      if (aim) front = card;
    }
    if (front) this.deck.raise(front);
  }

  pick({ ray, pinch }: Hand): Target | null {
    const { node } = this.floater;
    if (!node.isEnabled()) return null;
    const toBoard = node.computeWorldMatrix(true).clone().invert();
    const fingers = pinch && Vector3.TransformCoordinates(pinch, toBoard);
    if (pinch && fingers && Math.abs(fingers.z) * node.scaling.z < FINGER_REACH) {
      const id = this.labelAt(fingers);
      if (id !== undefined) return { kind: 'button', id, point: pinch, touched: true };
    }
    const origin = Vector3.TransformCoordinates(ray.origin, toBoard);
    const direction = Vector3.TransformNormal(ray.direction, toBoard);
    const distance = -origin.z / direction.z;
    const id = distance > 0 ? this.labelAt(origin.add(direction.scale(distance))) : undefined;
    return id === undefined ? null : { kind: 'button', id, point: pointAlong(ray, distance) };
  }

  private get firstCard(): Slip | undefined {
    return [...this.items.values()].find(({ entry }) => entry.command)?.card;
  }

  private labelAt({ x, y }: Vector3): string | undefined {
    return [...this.items.values()].find(
      ({ entry, card }) =>
        entry.command &&
        Math.abs(x - card.node.position.x) <= (card.width + GAP) / 2 &&
        Math.abs(y - card.node.position.y) <= card.height / 2,
    )?.entry.label;
  }

  /** Null for an entry that is already on the board. */
  private cardFor(entry: Entry, old: Map<string, Item>, widest: number): Slip | null {
    const look = JSON.stringify([entry, widest]);
    if (this.items.has(look)) return null;
    let card = old.get(look)?.card;
    if (!card) {
      card = this.deck.add(plate(entry.label, entry.style, widest), this.floater.node);
      card.node.scaling.setAll(0.7);
    }
    this.items.set(look, { entry, card });
    return card;
  }

  /** Rows are centred, and stack upward from the board's origin. */
  private arrange(rows: Slip[][]): void {
    this.height = 0;
    this.rows = rows.length;
    for (const row of rows.reverse()) {
      const height = Math.max(...row.map((card) => card.height));
      let x = -row.reduce((sum, card) => sum + card.width + GAP, -GAP) / 2;
      for (const card of row) {
        card.node.position.set(x + card.width / 2, this.height + height / 2, 0);
        x += card.width + GAP;
      }
      this.height += height;
    }
  }

  private toRoom(point: Vector3): Vector3 {
    return Vector3.TransformCoordinates(point, this.floater.node.computeWorldMatrix(true));
  }
}
