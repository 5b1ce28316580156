import { action } from './callers.ts';
import type { Amount, Thing, Value } from './values.ts';

// What the social library's units ask of one character.

export const signTo = action<[other: Thing, meaning: Value]>('signTo');
export const utter = action<[text: Value]>('utter');
export const remark = action<[other: Thing, text: Value]>('remark');
export const assent = action<[other: Thing]>('assent');
export const showDeference = action<[other: Thing]>('showDeference');
export const heed = action<[other: Thing]>('heed');
export const keepAnEyeOn = action<[target: Thing, seconds: Amount]>('keepAnEyeOn');
export const keepFacing = action<[other: Thing]>('keepFacing');
export const notice = action<[target: Thing]>('notice');
export const peerAt = action<[thing: Thing, other: Thing]>('peerAt');
export const directTo = action<[target: Thing, other: Thing]>('directTo');
export const passOn = action<[thing: Thing, other: Thing]>('passOn');
export const confide = action<[other: Thing]>('confide');
export const passTime = action<[other: Thing]>('passTime');
export const keepPlace = action<[]>('keepPlace');
export const fallIn = action<[pace?: Amount]>('fallIn');
export const changeHands = action<[thing: Thing, receiver: Thing]>('changeHands');
