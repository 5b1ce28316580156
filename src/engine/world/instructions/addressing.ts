import type { Line } from '../../language/english/line.ts';
import type { Description, Part } from '../../language/english/syntax.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { preferring, type Discourse } from './discourse.ts';
import { resolve } from './resolve.ts';

/** What is said to the same characters, under the same condition. */
export interface Speech {
  who?: Description;
  readonly parts: Part[];
}

/** By name; else who is pointed at, looked at, or was last addressed; else the play's lead. */
export function addresseesOf(
  { who, parts }: Speech,
  discourse: Discourse,
  earlier: readonly SmartObject[],
): readonly SmartObject[] {
  const { vocabulary, attention } = discourse;
  const fillers = parts.flatMap((part) =>
    part.kind === 'order' ? [...part.clause.fillers.values()] : [],
  );
  // Nobody is told to greet himself.
  const spokenOf = fillers.flatMap((it) => {
    if (typeof it !== 'object') return [];
    const isShown =
      it.kind === 'pronoun'
        ? /^(this|him)$/.test(it.pronoun)
        : it.kind === 'noun' && it.determiner === 'this';
    const named = vocabulary.candidates(it) ?? [];
    return [
      ...(named.length === 1 ? named : []),
      ...(isShown ? discourse.objectsOf(attention.aim) : []),
    ];
  });
  const isFree = (it: SmartObject): boolean => it.canWalk && !spokenOf.includes(it);
  if (who?.kind === 'noun' && who.noun && !vocabulary.isNoun(who.noun)) {
    discourse.snags.push({ kind: 'unknown', role: 'name', word: who.noun });
    return [];
  }
  if (who && !(who.kind === 'pronoun' && who.pronoun === 'you')) {
    const walkers = vocabulary.ground.things().filter((it) => it.canWalk);
    const isWalker = vocabulary.candidates(who)?.some((it) => it.canWalk) ?? false;
    const { objects, isAny } = resolve(discourse, who, {
      key: `${who.from}`,
      among: isWalker ? walkers : undefined,
    });
    return preferring(objects, isFree).slice(0, isAny ? 1 : undefined);
  }
  if (earlier.length > 0) return earlier;
  return likelyAddressees(discourse, isFree);
}

/** Who would take a line that names nobody. */
export function likelyAddressees(
  discourse: Discourse,
  isFree: (object: SmartObject) => boolean,
): SmartObject[] {
  const { aim, gaze, addressed } = discourse.attention;
  const characters = discourse.characters();
  // A glance at a passing hen is no reason to tell it anything.
  const watched = discourse.objectsOf(gaze).filter((it) => characters.includes(it));
  const ways = [discourse.objectsOf(aim), watched, discourse.objectsOf(...addressed)];
  const [found] = ways.map((objects) => objects.filter(isFree)).filter(({ length }) => length > 0);
  return found ?? preferring(characters, isFree).slice(0, 1);
}

/** A name after an order belongs to it, unless another order follows the name. */
export function speechesIn(line: Line, parts: readonly Part[]): Speech[] {
  const speeches: Speech[] = [];
  parts.forEach((part, at) => {
    const current = speeches.at(-1);
    const hasOrder =
      current?.parts.some(({ kind }) => kind !== 'when' && kind !== 'remark') ?? false;
    const startsSentence = (it: Part | undefined): boolean =>
      !it || /[.;!?]/.test(line.gapBefore(it.from));
    const isLast = startsSentence(parts[at + 1]);
    const isNew =
      part.kind === 'address'
        ? !isLast || current?.who !== undefined
        : startsSentence(part) ||
          (part.kind === 'when' && !isLast && parts[at + 1]?.kind !== 'address');
    const speech = current && !(hasOrder && isNew) ? current : ({ parts: [] as Part[] } as Speech);
    if (speech !== current) speeches.push(speech);
    if (part.kind === 'address') speech.who = part.who;
    else speech.parts.push(part);
  });
  return speeches;
}
