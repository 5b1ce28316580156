import type { ActionDefinition } from '../../engine/objects/affordance.ts';
import { lineageOf, ROOT_TYPE } from '../../engine/objects/hierarchy.ts';
import { TOY_TEMPLATE } from '../../engine/objects/kind.ts';
import type { MarkerId } from '../../engine/objects/marker.ts';
import {
  EMPTY_TEMPLATE,
  idsOf,
  type ObjectDefinition,
  type TypeDefinition,
} from '../../engine/objects/template.ts';
import { WEIGHTS } from '../../engine/objects/weights.ts';
import { BODY_REGIONS } from '../../engine/story/input.ts';
import { socialTypes } from '../../library/social/types.ts';
import { identifier, type Context } from './context.ts';
import { readCovers } from './covers.ts';
import type { Field } from './field.ts';
import { readMarkers } from './markers.ts';
import { readDefaultWeights } from './performance.ts';
import { readPlace } from './place.ts';
import type { ExperienceShape, ObjectShape } from './schema.ts';
import { readOwner, readStart } from './start.ts';
import { readState } from './states.ts';
import { readNames, readTemplate } from './template.ts';

type Types = ReadonlyMap<string, TypeDefinition>;

/** The player and the story are objects of no type, so that no rule about things takes them in. */
const OFFSTAGE = { ...EMPTY_TEMPLATE, types: [], copies: 1, present: true, markers: [], place: [] };

export function readTypes(context: Context, libraryContext: Context): Types {
  const { outline } = context;
  const read = new Map<string, TypeDefinition>();
  for (const name of outline.ancestorsFirst) {
    const type = outline.types.get(name);
    if (!type) continue;
    const { field, parents, isStandard } = type;
    const owner = {
      self: { kind: 'object', type: name } as const,
      inherited: authored(parents, read, context),
      offered: offeredBy(parents, read),
    };
    const template = readTemplate(field, owner, isStandard ? libraryContext : context);
    const affordances = template.affordances.filter(
      (it) => !isStandard || !outline.ownBehaviors.has(it.name),
    );
    read.set(name, {
      ...template,
      affordances,
      cannot: template.cannot?.filter((it) => !isStandard || !outline.ownActions.has(it)),
      ...(field.value?.secret && { isSecret: true }),
      ...readCovers(field.get('covers')),
      name: identifier(field),
      parents,
      names: readNames(field),
    });
  }
  const inFileOrder = [...outline.types.keys()].flatMap((name) => read.get(name) ?? []);
  return new Map(inFileOrder.map((type) => [type.name, type]));
}

export function readObjects(
  file: Field<ExperienceShape>,
  types: Types,
  context: Context,
): ObjectDefinition[] {
  const fields = file.get('objects').entries();
  const taken = new Map([['story', "the story's own states"]]);
  const weights = file.get('weights');
  if (weights.isGiven) taken.set(WEIGHTS, "the play's weights");
  const markers = new Map<MarkerId, string>();
  const things = fields
    .filter(({ name }) => name !== 'player')
    .map((field) => {
      const object = readObject(field, types, context);
      for (const id of new Set([object.id, ...idsOf(object)])) {
        if (taken.has(id))
          field.fail(`The name "${id}" is taken by ${taken.get(id)}. Choose another.`, 'key');
        taken.set(id, id === object.id ? 'another object' : `a copy of ${object.id}`);
      }
      for (const { id } of object.markers) {
        const rival = markers.get(id) ?? (object.copies > 1 ? 'its copies' : undefined);
        if (rival)
          field
            .get('marker')
            .fail(`Marker ${id} would be shared with ${rival}. Give each toy its own.`);
        markers.set(id, object.id);
      }
      return object;
    });
  const states = file
    .get('states')
    .entries()
    .map((state) => readState(state, [], context));
  const player = readPlayer(
    fields.find(({ name }) => name === 'player'),
    context,
  );
  return [
    ...things,
    player,
    { ...OFFSTAGE, id: 'story', names: ['story'], states },
    ...(weights.isGiven
      ? [{ ...OFFSTAGE, id: WEIGHTS, names: [WEIGHTS], states: readDefaultWeights(weights) }]
      : []),
  ];
}

function readObject(
  field: Field<ObjectShape | null>,
  definitions: Types,
  context: Context,
): ObjectDefinition {
  const id = identifier(field);
  const { copies = 1, present = true, at, facing } = field.value ?? {};
  const given = field
    .get('type')
    .items()
    .map((type) => context.type(type));
  const types = given.length > 0 ? given : [ROOT_TYPE];
  const markers = readMarkers(field.get('marker'), context.outline.attachments.read);
  const toy = markers.length > 0 ? TOY_TEMPLATE : EMPTY_TEMPLATE;
  const self = { kind: 'object', id: idsOf({ id, copies })[0] } as const;
  const template = readTemplate(
    field,
    {
      self,
      inherited: [toy, ...authored(types, definitions, context)],
      offered: offeredBy(types, definitions),
    },
    context,
  );
  const restated = new Set(template.states.map(({ name }) => name));
  return {
    ...template,
    states: [
      ...toy.states.filter(({ name }) => !restated.has(name)),
      ...template.states,
      ...readOwner(field, context.outline),
    ],
    traits: { ...template.traits, ...toy.traits },
    id,
    types,
    names: readNames(field),
    copies,
    present,
    markers,
    at,
    start: readStart(field, context),
    place: readPlace(field.get('place'), id, context.outline),
    heading: facing === undefined ? undefined : (facing * Math.PI) / 180 + 0,
  };
}

const ATTENTION = ['aim', 'gaze', 'addressee'].map(
  (name) => ({ name, kind: 'object', first: null }) as const,
);

const ACTIVITY = BODY_REGIONS.map(
  (region) => ({ name: `${region}Activity`, kind: 'number', first: 0 }) as const,
);
const SENSED = [...ATTENTION, ...ACTIVITY];

const PLAYER_KEYS = ['names', 'states', 'beliefs', 'desires', 'affordances'];

function readPlayer(
  field: Field<ObjectShape | null> | undefined,
  context: Context,
): ObjectDefinition {
  const player = { ...OFFSTAGE, id: 'player', names: ['player', 'me'], states: SENSED };
  if (!field) return player;
  const stray = field.entries().find(({ name }) => !PLAYER_KEYS.includes(name));
  stray?.fail(
    `The player is a real person, and takes no "${stray.name}". Use only: ${PLAYER_KEYS.join(', ')}.`,
    'key',
  );
  const template = readTemplate(
    field,
    { self: { kind: 'object', id: 'player' }, inherited: [], offered: [] },
    context,
  );
  return {
    ...player,
    ...template,
    states: [...SENSED, ...template.states],
    names: [...readNames(field), 'me'],
  };
}

function offeredBy(names: readonly string[], definitions: Types): ActionDefinition[] {
  return lineageOf(names, definitions).flatMap((name) => definitions.get(name)?.affordances ?? []);
}

/** The social types count too, because a play has to be able to write `group: friends`. */
function authored(
  names: readonly string[],
  definitions: Types,
  { outline }: Context,
): TypeDefinition[] {
  return lineageOf(names, outline.types).flatMap((name) =>
    outline.types.get(name)?.isStandard && !(name in socialTypes)
      ? []
      : (definitions.get(name) ?? []),
  );
}
