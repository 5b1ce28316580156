import { clamp } from '../math/scalar.ts';
import { bothArms, type Curves } from './act.ts';
import { type Bearing, curvesOf, pulse } from './bearing.ts';
import { type Channel, CHANNEL_RESOURCES, CHANNELS, type Pose } from './channels.ts';
import { sample } from './curve.ts';
import { add } from './editing.ts';
import { noise } from './noise.ts';
import { Spring } from './spring.ts';

export const FEELINGS = ['happiness', 'sadness', 'anger', 'fear'] as const;

/** Each from 0 to 1. */
export type Feelings = Record<(typeof FEELINGS)[number], number>;

export interface Temper {
  feelings?: Readonly<Feelings>;
  /** It gives way to a strong feeling. */
  attitude?: Bearing;
}

/** How a body moves, as factors that are 1 when it is calm. */
export interface Manner {
  tempo: number;
  /** Of gestures, and of the arms' swing. */
  size: number;
  stride: number;
  footLift: number;
}

interface Style {
  readonly manner: Manner;
  readonly bearing: Curves;
}

interface Part extends Style {
  readonly channels: readonly Channel[];
  readonly weight: Spring;
}

const STYLES: Record<keyof Feelings, Style> = {
  happiness: {
    manner: { tempo: 1.25, size: 1.15, stride: 1, footLift: 1.5 },
    bearing: {
      ...{ smile: 1, gape: 0.7, brows: 0.9, bend: -0.16, nod: -0.08, wag: pulse(-0.6, 0.6, 0.35) },
      ...{ squash: pulse(-0.09, -0.01, 0.55), headTilt: pulse(-0.16, 0.16, 1.1) },
      ...bothArms({ Spread: 0.65, Twist: 1.1, Elbow: 0.75 }),
    },
  },
  sadness: {
    manner: { tempo: 0.65, size: 0.7, stride: 0.7, footLift: 0.45 },
    bearing: {
      ...{
        smile: -1,
        worry: 1,
        brows: -0.1,
        eyelids: 0.42,
        bend: 0.18,
        nod: -0.04,
        headTilt: 0.14,
      },
      ...{ shrug: -1, squash: 0.07, crouch: 0.06 },
      ...bothArms({ Raise: 0.25, Spread: -0.15, Elbow: -0.2 }),
    },
  },
  anger: {
    manner: { tempo: 1.35, size: 1.2, stride: 0.95, footLift: 1.7 },
    bearing: {
      ...{ smile: -0.9, worry: -1.3, brows: -1, eyelids: 0.28, lean: 0.16, nod: -0.06 },
      ...{ shrug: pulse(0.6, 1.1, 0.8), squash: pulse(0.05, 0, 0.8), headTurn: noise(1, 0.04, 14) },
      ...bothArms({ Raise: -0.25, Spread: 0.75, Twist: -1.35, Elbow: 1.45 }),
    },
  },
  fear: {
    manner: { tempo: 1.4, size: 0.8, stride: 0.6, footLift: 0.8 },
    bearing: {
      ...{ smile: -0.8, worry: 1, brows: 1, eyelids: -0.35, gape: add(0.45, noise(2, 0.2, 12)) },
      ...{ lean: -0.22, nod: 0.18, crouch: 0.2, shrug: 1, twist: noise(3, 0.08, 13) },
      ...bothArms({ Raise: 0.95, Spread: -0.05, Twist: -0.25, Elbow: 1.35 }),
    },
  },
};

const CALM: Manner = { tempo: 1, size: 1, stride: 1, footLift: 1 };
const QUALITIES = Object.keys(CALM) as readonly (keyof Manner)[];
/** How much of a bearing shows through an act. The arms are the act's alone. */
const THROUGH_ACTS = 0.3;
/** An attitude replaces most of an act's expression, so that an enemy's wave has no smile. */
const EXPRESSION: ReadonlySet<Channel> = new Set([
  'smile',
  'brows',
  'worry',
  'leftEyelid',
  'rightEyelid',
]);
const OVER_EXPRESSION = 0.75;

/** Turns feelings and an attitude into a bearing and a manner of moving. */
export class Mood {
  readonly manner: Manner = { ...CALM };
  private readonly feelings = FEELINGS.map((name) => ({ name, ...partOf(STYLES[name]) }));
  /** Each that it has had, since one fades as the next comes on. */
  private readonly attitudes = new Map<string, Part>();
  private readonly parts: Part[] = [...this.feelings];
  private clock = 0;

  /** A mild feeling already shows, and the strongest leads: an even mixture would read as none. */
  feel({ feelings, attitude }: Temper, seconds: number): void {
    this.clock += seconds;
    let strongest = 0;
    let total = 1e-9;
    for (const name of FEELINGS) {
      const level = clamp(feelings?.[name] ?? 0, 0, 1);
      strongest = Math.max(strongest, level);
      total += level * level * level;
    }
    for (const { name, weight } of this.feelings) {
      const level = clamp(feelings?.[name] ?? 0, 0, 1);
      weight.follow((strongest * (2 - strongest) * level * level * level) / total, seconds);
    }
    if (attitude && !this.attitudes.has(attitude.name)) this.adopt(attitude);
    for (const [name, { weight }] of this.attitudes)
      weight.follow(name === attitude?.name ? 1 - strongest * (2 - strongest) : 0, seconds);
    Object.assign(this.manner, CALM);
    for (const { manner, weight } of this.parts) {
      for (const quality of QUALITIES) this.manner[quality] += weight.value * (manner[quality] - 1);
    }
  }

  /**
   * Adds the part of its bearing that acts replace. An attitude has the limbs only as far as they
   * are `idle`, from 0 to 1.
   */
  underlie(pose: Pose, idle: number): void {
    for (const part of this.feelings) this.tint(pose, part, (channel) => 1 - showing(channel));
    for (const part of this.attitudes.values())
      this.tint(pose, part, (channel) => {
        if (isLimb(channel)) return idle;
        return EXPRESSION.has(channel) ? 1 : 1 - THROUGH_ACTS;
      });
  }

  /** Adds the part that shows over acts. */
  overlay(pose: Pose): void {
    for (const part of this.attitudes.values()) {
      const kept = 1 - OVER_EXPRESSION * part.weight.value;
      for (const channel of part.channels) if (EXPRESSION.has(channel)) pose[channel] *= kept;
      this.tint(pose, part, (channel) => {
        if (isLimb(channel)) return 0;
        return EXPRESSION.has(channel) ? OVER_EXPRESSION : THROUGH_ACTS;
      });
    }
    for (const part of this.feelings) this.tint(pose, part, showing);
  }

  private tint(pose: Pose, part: Part, shareOf: (channel: Channel) => number): void {
    const { bearing, channels, weight } = part;
    if (weight.value < 1e-5) return;
    for (const channel of channels)
      pose[channel] += shareOf(channel) * weight.value * sample(bearing[channel] ?? 0, this.clock);
  }

  private adopt(attitude: Bearing): void {
    const { name, tempo, size } = attitude;
    const part = partOf({ manner: { ...CALM, tempo, size }, bearing: curvesOf(attitude) });
    this.attitudes.set(name, part);
    this.parts.push(part);
  }
}

function partOf(style: Style): Part {
  const channels = CHANNELS.filter((channel) => style.bearing[channel] !== undefined);
  return { ...style, channels, weight: new Spring(0.5) };
}

function showing(channel: Channel): number {
  return CHANNEL_RESOURCES[channel].endsWith('Arm') ? 0 : THROUGH_ACTS;
}

function isLimb(channel: Channel): boolean {
  const resource = CHANNEL_RESOURCES[channel];
  return resource === 'base' || resource.endsWith('Arm');
}
