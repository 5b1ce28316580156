import { spokenForm, wordsOf } from '../../engine/language/words.ts';
import type { Traits } from '../../engine/objects/template.ts';
import { looks } from '../../library/looks.ts';
import { adviceFor } from '../advice.ts';
import type { Context } from './context.ts';
import type { Field } from './field.ts';
import type { TemplateShape } from './schema.ts';

const LOOKS = new Map(Object.entries(looks));
const USUAL = {
  modelHeight: 0.4,
  fade: 12,
  buoyancy: { fall: 0.24, draught: 0.07, bounce: 0.6 },
};

type Shape = Field<TemplateShape | null>;

export function readTraits(field: Shape, inheritsLook: boolean, context: Context): Partial<Traits> {
  const { height, radius, speed, movable, emotions, floats, top, floor } = field.value ?? {};
  const given = {
    height,
    radius,
    speed,
    top,
    area: floor && { height: 0, ...floor },
    movable: floor ? false : (movable ?? (floats ? false : undefined)),
    fade:
      typeof emotions === 'object'
        ? emotions.fade
        : emotions
          ? USUAL.fade
          : emotions === false
            ? null
            : undefined,
    floats: floats
      ? { ...USUAL.buoyancy, ...(floats !== true && floats) }
      : floats === false
        ? null
        : undefined,
    voice: readVoice(field, context),
  };
  return {
    ...(field.get('model').isGiven ? ownLook(field, context) : libraryLook(field, inheritsLook)),
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
}

function ownLook(field: Shape, { outline }: Context): Partial<Traits> {
  if (field.get('look').isGiven)
    field.get('look').fail('It has a "model" already. Keep one of the two.', 'key');
  const { look, aspect } = outline.attachments.model(field.get('model'));
  const height = field.value?.height ?? USUAL.modelHeight;
  return { look, height, radius: aspect * height };
}

/** Without a look of its own or from its author's types, it takes any that shares its name, but a room's. */
function libraryLook(field: Shape, inheritsLook: boolean): Partial<Traits> {
  const { look: asked, height } = field.value ?? {};
  if (asked === 'none') return { look: null };
  if (asked !== undefined && !LOOKS.has(asked))
    field.get('look').fail(`There is no look "${asked}". ${adviceFor(asked, LOOKS.keys())}`);
  const words = inheritsLook ? [] : wordsOf(spokenForm(field.name).replace(/\d+/g, ' '));
  const look = asked ?? words.slice(-1).find((word) => LOOKS.has(word) && !LOOKS.get(word)?.floor);
  const size = look === undefined ? undefined : LOOKS.get(look);
  if (!size) return {};
  const scale = (height ?? size.height) / size.height;
  return {
    look,
    height: size.height,
    radius: (size.radius * (height ?? size.height)) / size.height,
    top: size.top === undefined ? null : size.top * scale,
    ...(size.floor && { area: size.floor, movable: false }),
  };
}

function readVoice(field: Shape, { outline }: Context): Traits['voice'] | undefined {
  const voice = field.get('voice');
  if (!voice.isGiven) return undefined;
  const recordings = voice
    .get('recordings')
    .entries()
    .map((line) => {
      if (!outline.attachments.read(line.text))
        line.fail(
          `There is no file "${line.text}" beside this one. Give the path of a sound file.`,
        );
      return [line.name, line.text] as const;
    });
  return { pitch: voice.value?.pitch ?? null, recordings: Object.fromEntries(recordings) };
}
