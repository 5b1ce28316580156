import { spokenForm } from '../../language/words.ts';
import { groundDistance, type Vector } from '../../math/vector.ts';
import type { Registry } from '../../objects/registry.ts';
import { asObject, SmartObject } from '../../objects/smart-object.ts';
import { bringOn, setDown, takeOff } from '../../room/comings-and-goings.ts';
import type { Ground } from '../../room/ground.ts';
import { frontOfStage, restingPlace, spotNear, spotOn, spotOnTop } from '../../room/placement.ts';
import type { Value } from '../../state/entity.ts';
import type { WorldLeaf } from './context.ts';

/** Beyond touching, the furthest that a thing can be handed. */
const HANDING_DISTANCE = 0.3;

/** Brings on a held-back object, all of a group of copies, or a new object of a type. */
export const create: WorldLeaf = {
  parameters: [
    { name: 'what', kind: 'name' },
    { name: 'near', kind: 'object', fallback: null },
  ],
  needsActor: false,
  effects: [
    { kind: 'creates', who: 'what' },
    { kind: 'moves', who: 'what', to: 'near' },
  ],
  tick({ args: [what, near], cause }, { ground }) {
    const { registry } = ground;
    const objects = objectsMeant(registry, what);
    const type = typeof what === 'string' && objects.length === 0 && registry.types.get(what);
    if (type) objects.push(registry.make([type.name], [type.names[0] ?? spokenForm(type.name)]));
    const anchor = asObject(near);
    for (const object of objects) {
      const home = object.definition ? object.position : frontOfStage(ground, object);
      bringOn(ground, object, anchor ? spotNear(ground, object, anchor) : home, cause);
    }
    return objects.length > 0 ? 'success' : 'failure';
  },
};

export const remove: WorldLeaf = {
  parameters: [{ name: 'what', kind: 'name' }],
  needsActor: false,
  effects: [{ kind: 'removes', who: 'what' }],
  tick({ args: [what], cause }, { ground }) {
    const named = objectsMeant(ground.registry, what).filter((object) => object.present);
    const objects =
      named.length > 0
        ? named
        : ground.things().filter((it) => it.lineage.has(String(what)) && !it.isSurface);
    for (const object of objects) takeOff(ground, object, cause);
    return objects.length > 0 ? 'success' : 'failure';
  },
};

/** Gives an object another type in place of those it has. */
export const become: WorldLeaf = {
  parameters: [
    { name: 'object', kind: 'object' },
    { name: 'type', kind: 'name' },
  ],
  needsActor: false,
  effects: [{ kind: 'retypes', who: 'object', to: 'type' }],
  tick({ args: [subject, type], cause }, { ground: { registry } }) {
    const object = asObject(subject);
    if (!object || typeof type !== 'string' || !registry.types.has(type)) return 'failure';
    registry.retype(object, [type], cause);
    return 'success';
  },
};

/** The instant of taking hold. It fails if someone else has the thing, or it cannot be moved. */
export const grasp: WorldLeaf = {
  parameters: [{ name: 'thing', kind: 'object' }],
  needsActor: true,
  effects: [{ kind: 'hands', who: 'thing', to: 'agent' }],
  tick({ agent, args, cause, fail }, { ground }) {
    const holder = asObject(agent);
    const thing = asObject(args[0]);
    if (!holder || !thing) return 'failure';
    if (!thing.kind.traits.movable) return fail("I can't lift ", thing, '.');
    if (thing.holder && thing.holder !== holder)
      return fail(thing.holder, ' got to ', thing, ' first.');
    const sitter = ground.things().find((it) => it.seat === thing);
    if (sitter) return fail(sitter, ' is on ', thing, '.');
    return ground.hand(thing, holder, cause) ? 'success' : 'failure';
  },
};

/** The instant of letting go: onto furniture, real or not, if some is named and has room. */
export const release: WorldLeaf = {
  parameters: [
    { name: 'thing', kind: 'object' },
    { name: 'onto', kind: 'object', fallback: null },
  ],
  needsActor: true,
  effects: [
    { kind: 'hands', who: 'thing' },
    { kind: 'moves', who: 'thing', to: 'onto' },
  ],
  tick({ agent, args, cause, fail }, { ground }) {
    const [thing, onto] = args.map(asObject);
    if (!thing) return 'failure';
    if (thing.holder !== agent) return fail("I don't have ", thing, ' any more.');
    const spot = onto && placeFor(ground, thing, onto);
    setDown(ground, thing, cause);
    if (spot) ground.put(thing, spot, cause);
    return 'success';
  },
};

/** The instant at which a thing changes hands. */
export const handTo: WorldLeaf = {
  parameters: [
    { name: 'thing', kind: 'object' },
    { name: 'receiver', kind: 'object' },
  ],
  needsActor: true,
  effects: [{ kind: 'hands', who: 'thing', to: 'receiver' }],
  tick({ agent, args, cause, fail }, { ground }) {
    const [giver, thing, receiver] = [agent, ...args].map(asObject);
    if (!giver || !thing || !receiver) return 'failure';
    if (thing.holder !== giver) return fail("I don't have ", thing, ' any more.');
    const gap = groundDistance(giver.position, receiver.position) - giver.radius - receiver.radius;
    if (gap > HANDING_DISTANCE || ground.floorOf(giver) !== ground.floorOf(receiver))
      return fail(receiver, ' has gone off.');
    return ground.hand(thing, receiver, cause) ? 'success' : 'failure';
  },
};

function placeFor(ground: Ground, thing: SmartObject, onto: SmartObject): Vector | null {
  if (onto.isSpot) return restingPlace(ground, thing, onto.position);
  return onto.isSurface
    ? spotOn(ground, thing, onto)
    : spotOnTop(ground, thing, onto, thing.position);
}

/** The player, the story and the real room cannot come or go. */
function objectsMeant(registry: Registry, what: Value | undefined): SmartObject[] {
  const objects =
    what instanceof SmartObject ? [what] : typeof what === 'string' ? registry.group(what) : [];
  return objects.filter((object) => object.lineage.size > 0 && !object.isSurface);
}
