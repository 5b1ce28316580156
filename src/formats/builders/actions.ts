import { action } from './callers.ts';
import type { Amount, Thing, Value } from './values.ts';

// The library's leaves, behaviors and affordances.

export const wait = action<[seconds?: Amount, upTo?: Amount]>('wait');
export const say = action<[text: Value, listener?: Thing]>('say');
export const sayTo = action<[text: Value, listener: Thing]>('sayTo');
export const call = action<[target: Thing]>('call');
export const stop = action('stop');
export const hint = action<[text: Value<'text'>, show?: Thing]>('hint');
export const suggest = action<[phrase: Value<'text'>]>('suggest');
export const look = action<[target: Thing, seconds?: Amount]>('look');

export const go = action<[target: Thing, pace?: Amount, gap?: Amount]>('go');
export const walk = action<[target: Thing, pace?: Amount, gap?: Amount]>('walk');
export const goAround = action<[target?: Thing]>('goAround');
export const circle = action<[target?: Thing]>('circle');
export const cross = action<[passage: Thing]>('cross');
export const climb = action<[ladder: Thing]>('climb');
export const pass = action<[passage: Thing]>('pass');
export const turnAround = action('turnAround');
export const turn = action<[target: Thing]>('turn');
export const flee = action<[target: Thing, distance?: Amount, pace?: Amount]>('flee');
export const backAway = action<[target: Thing, distance?: Amount, pace?: Amount]>('backAway');
export const wander = action<[distance?: Amount, pace?: Amount]>('wander');
export const follow = action<[target: Thing]>('follow');
export const greet = action<[target: Thing]>('greet');
export const shakeHands = action<[target: Thing]>('shakeHands');
export const find = action<[target: Thing]>('find');
export const inspect = action<[target: Thing]>('inspect');

export const sit = action<[seat?: Thing]>('sit');
export const stand = action('stand');
export const lie = action<[bed?: Thing]>('lie');
export const goToBed = action<[bed?: Thing]>('goToBed');
export const sitDown = action<[seat?: Thing]>('sitDown');
export const lieDown = action('lieDown');
export const getUp = action('getUp');

export const intercept = action<[ball: Thing, pace?: Amount]>('intercept');
export const strike = action<[ball: Thing, toward: Thing, power?: Amount]>('strike');
export const skid = action<[into: Thing]>('skid');

export const take = action<[thing: Thing]>('take');
export const drop = action<[thing: Thing]>('drop');
export const put = action<[thing: Thing, place: Thing]>('put');
export const bring = action<[thing: Thing, place: Thing]>('bring');
export const give = action<[thing: Thing, receiver: Thing]>('give');
export const handTo = action<[thing: Thing, receiver: Thing]>('handTo');
export const grasp = action<[thing: Thing]>('grasp');
export const release = action<[thing: Thing, onto?: Thing]>('release');
export const open = action<[thing: Thing]>('open');
export const close = action<[thing: Thing]>('close');
export const slideOpen = action<[thing: Thing]>('slideOpen');
export const slideShut = action<[thing: Thing]>('slideShut');
export const switchOn = action<[thing: Thing]>('switchOn');
export const switchOff = action<[thing: Thing]>('switchOff');
export const eat = action<[food: Thing]>('eat');
export const drink = action<[drink: Thing]>('drink');
export const pour = action<[from: Thing, into: Thing]>('pour');
export const fill = action<[vessel: Thing]>('fill');

/** Text names a type, or a set of copies. */
export const create = action<[what: Thing | string, near?: Thing]>('create');
export const remove = action<[what: Thing | string]>('remove');
export const become = action<[thing: Thing, type: string]>('become');

// Steps of the actions above.

export const sitOn = action<[seat: Thing]>('sitOn');
export const linger = action<[leader: Thing, gap: Amount]>('linger');
export const meetHands = action<[target: Thing]>('meetHands');
export const sipAndPutBack = action<[vessel: Thing, support: Thing]>('sipAndPutBack');
export const decant = action<[from: Thing, into: Thing, glassfuls: Amount]>('decant');
