import { action } from './callers.ts';
import type { Thing, Value } from './values.ts';

// The library's classes of act, which wrap-ons colour.

export const greeting = action<[other: Thing]>('greeting');
export const agreeing = action<[other: Thing]>('agreeing');
export const refusing = action<[other: Thing]>('refusing');
export const thanking = action<[other: Thing]>('thanking');
export const offering = action<[other: Thing]>('offering');
export const receiving = action<[other: Thing]>('receiving');
export const giving = action<[thing: Thing, other: Thing]>('giving');
export const showing = action<[other: Thing]>('showing');
export const requesting = action<[other: Thing]>('requesting');
export const studying = action<[thing: Thing, other?: Thing]>('studying');
export const pointing = action<[target: Thing, other?: Thing]>('pointing');
export const dismissing = action<[other: Thing]>('dismissing');
export const scolding = action<[other: Thing]>('scolding');
export const shrugging = action<[other: Thing]>('shrugging');
export const speaking = action<[other: Thing, text: Value]>('speaking');
export const whispering = action<[other: Thing]>('whispering');
export const listening = action<[other: Thing]>('listening');
export const glancing = action<[target: Thing]>('glancing');
export const fidgeting = action<[other?: Thing]>('fidgeting');
