import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jointsFrom, type JointName, type Joints, type Side } from '../senses/hands/joints.ts';

export interface StillPose {
  readonly name: string;
  readonly side: Side;
  readonly joints: Joints;
}

export interface RecordedFrame {
  readonly seconds: number;
  /** The key that the recording's authors held, if any. */
  readonly label: number | null;
  readonly hands: Readonly<Record<Side, Joints | null>>;
}

interface HandyFile {
  readonly poses: { names: string[]; handedness: Side; positions: number[][] }[];
}

export function stillPoses(folder: string): StillPose[] {
  const { poses } = JSON.parse(readFileSync(join(folder, 'quest-handy.json'), 'utf8')) as HandyFile;
  return poses.flatMap(({ names: [name = ''], handedness: side, positions }) => {
    const joints = jointsFrom((_, index) => Vector3.FromArray(positions[index] ?? []));
    return joints ? [{ name, side, joints }] : [];
  });
}

/** In the order in which they were made. */
export function holoLensRecordings(folder: string): RecordedFrame[][] {
  const path = join(folder, 'hololens2');
  return readdirSync(path)
    .sort()
    .map((file) => framesIn(readFileSync(join(path, file), 'utf8')));
}

function framesIn(csv: string): RecordedFrame[] {
  const [heads = [], ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const columnsOf = (suffix: string): ((name: JointName) => number) => {
    const known = new Map<JointName, number>();
    return (name) =>
      known.get(name) ?? known.set(name, heads.indexOf(columnOf(name) + suffix)).get(name) ?? -1;
  };
  const columns = { right: columnsOf(''), left: columnsOf('.1') };
  return rows.map((cells) => {
    const [label = '', time = ''] = cells;
    const hand = (side: Side): Joints | null =>
      jointsFrom((name) => pointIn(cells[columns[side](name)]));
    return {
      seconds: Date.parse(`${time.replace(' ', 'T')}Z`) / 1000,
      label: label === '' ? null : Number(label),
      hands: { left: hand('left'), right: hand('right') },
    };
  });
}

/** Unity's z is WebXR's reversed. A lone `0` is a drop-out. */
function pointIn(cell = ''): Vector3 | null {
  const [x = 0, y = 0, z] = cell.slice(1, -1).split('/').map(Number);
  return z === undefined ? null : new Vector3(x, y, -z);
}

const FINGER_COLUMNS: Record<string, string> = {
  metacarpal: 'Metacarpal',
  proximal: 'Knuckle',
  intermediate: 'MiddleJoint',
  distal: 'DistalJoint',
  tip: 'Tip',
};
const THUMB_COLUMNS: Record<string, string> = {
  ...FINGER_COLUMNS,
  metacarpal: 'MetacarpalJoint',
  proximal: 'ProximalJoint',
};

function columnOf(name: JointName): string {
  const [digit = '', ...rest] = name.split('-');
  const part = (digit === 'thumb' ? THUMB_COLUMNS : FINGER_COLUMNS)[rest.at(-1) ?? ''] ?? '';
  return digit.charAt(0).toUpperCase() + digit.slice(1) + part;
}
