import { isDeepStrictEqual } from 'node:util';
import { hearingOf } from '../cli/hear.ts';
import { experienceListener } from '../cli/listener.ts';
import { wordsOf } from '../engine/language/words.ts';
import { loadExperience } from '../formats/experience/load.ts';

interface Frame {
  readonly frame: string;
  readonly roles: readonly { role: string; text: string; head: string | null }[];
}

interface Row {
  readonly sentence: string;
  readonly frames: readonly Frame[];
  readonly entities: readonly { id: string; names: string[]; at: { x: string; y: string } }[];
  readonly groundings: readonly { token: string; entity: string }[];
}

/** For each of HuRIC's frames that is ours: its action, and the roles that its main object may have. */
const FRAMES: Readonly<Record<string, readonly [action: string, ...roles: string[]]>> = {
  Motion: ['go', 'Goal'],
  Arriving: ['go', 'Goal'],
  Bringing: ['bring', 'Theme'],
  Giving: ['give', 'Theme'],
  Taking: ['take', 'Theme'],
  Placing: ['put', 'Theme'],
  Releasing: ['drop', 'Theme'],
  Cotheme: ['follow', 'Cotheme'],
  Locating: ['find', 'Sought_entity'],
  Inspecting: ['inspect', 'Ground'],
  Closure: ['open', 'Containing_object', 'Container_portal'],
  Change_operational_state: ['switchOn', 'Device'],
};

/** The corpus's rooms are some 16 units across. */
const METRES_A_UNIT = 0.1;

/**
 * Hears each command in its own scene. One counts if its frames are all ours and its first main
 * object is there under a name that it uses. It is right if it gives just those actions in order,
 * each with its main object wherever the corpus grounds one in that way.
 */
export function scoreHuric(lines: readonly string[]): { counted: number; wrong: string[] } {
  const verdicts = lines.flatMap((line) => {
    const row: Row = JSON.parse(line);
    if (!row.frames.every(({ frame }) => frame in FRAMES)) return [];
    const wanted = row.frames.map((frame) => [actionOf(frame, row), mainObjectOf(frame, row)]);
    if (!wanted[0]?.[1]) return [];
    const listener = experienceListener(loadExperience(sceneOf(row), 'house.yaml'), console.warn);
    const { instructions } = hearingOf(row.sentence, listener);
    const heard = instructions.map(({ action, object, to }, at) => [
      action,
      wanted[at]?.[1] && (action === 'go' ? to : object),
    ]);
    return isDeepStrictEqual(heard, wanted)
      ? null
      : `${row.sentence}: ${heard.join('; ')}, not ${wanted.join('; ')}`;
  });
  return { counted: verdicts.length, wrong: verdicts.filter((it) => it !== null) };
}

/** The corpus has one frame for both ways of opening, and one for both ways of switching. */
function actionOf({ frame }: Frame, { sentence }: Row): string | undefined {
  const action = FRAMES[frame]?.[0];
  if (action === 'open' && /\b(close|shut|lower)\b/.test(sentence)) return 'close';
  return action === 'switchOn' && /\b(off|stop|shut|close)\b/.test(sentence) ? 'switchOff' : action;
}

function mainObjectOf({ frame, roles }: Frame, row: Row): string | undefined {
  const head = roles.find(({ role }) => FRAMES[frame]?.includes(role))?.head;
  const id = row.groundings.find(({ token }) => token === head)?.entity;
  const entity = row.entities.find((it) => it.id === id);
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  return entity?.names.some((name) => spaced(row.sentence).includes(spaced(name)))
    ? idOf(entity.id)
    : undefined;
}

/** Everything is a plain Thing with the corpus's names, but for one Person to be told. */
function sceneOf({ entities }: Row): string {
  const robot = entities.find(({ names }) => names.includes('robot'));
  const objects = entities.map(({ id, names, at }) => [
    idOf(id),
    {
      names,
      at: [at.x, at.y].map((units) => (Number(units) - 8) * METRES_A_UNIT),
      ...(id === robot?.id && { type: 'Person' }),
    },
  ]);
  return JSON.stringify({
    objects: { ...(!robot && { robot: { type: 'Person' } }), ...Object.fromEntries(objects) },
  });
}

function idOf(entity: string): string {
  return entity.replace(/\W/g, '_');
}
