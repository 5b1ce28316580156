import { participleOf } from '../../language/english/inflection.ts';
import { qualitiesOf, stateOf } from '../../language/english/qualities.ts';
import type { Verb } from '../../language/english/syntax.ts';
import {
  anyOf,
  inOrder,
  reference,
  tokens,
  withReferences,
  type Expansion,
} from '../../language/grammar.ts';
import { anyName } from '../../language/lexicon.ts';
import { parsePhrase } from '../../language/phrase.ts';
import { OFFERER, openingsOf, type Slot } from '../../language/wording.ts';
import { wordsOf } from '../../language/words.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { isKindOf } from './standard-actions.ts';
import { isOfType, offers, type Vocabulary } from './vocabulary.ts';

const ROOT = 'instruction';

/** The part of the language that a recogniser listens for. A word in capitals is a rule. */
const FRAMES: Readonly<Record<string, string>> = {
  [ROOT]:
    '[WHO] ([(could | can) you] [please] ORDERS | (when | if) TEST [then] ORDERS | HALT | RULES) | LESSON',
  WHO: 'NAME [and NAME] | everyone',
  ORDERS:
    '[slowly | quickly] ORDER [MANNER] [(and | then | and then) ORDERS | while DOING | until (i say stop | TEST) | please]',
  MANNER: 'slowly | quickly | twice | for NUMBER seconds',
  NUMBER: 'two | three | five | ten | twenty',
  TEST: 'STATE | you reach THING | PERSON says SPEECH | you agree to go for a walk with someone',
  HALT: 'stop VERBING',
  RULES: '(what are | list | forget) your rules | forget (that rule | rule (one | two | three))',
  LESSON: 'this is OWNER OWNABLE',
  SPEECH: 'hello | goodbye | yes | no | thank you | will you go for a walk with me',
};

/** These are done on the spot, and so can go with another action. */
const GESTURES = ['wave', 'clap', 'nod', 'cheer', 'drink'];

/** The rules for what can be said to characters. Each slot takes only the things that suit it. */
export function instructionRules(vocabulary: Vocabulary): {
  root: Expansion;
  rules: Record<string, Expansion>;
} {
  const things = vocabulary.ground.things();
  const walkers = things.filter((it) => it.canWalk);
  const people = walkers.filter(({ lineage }) => lineage.has('Person'));
  const rules: Record<string, Expansion> = {};
  const named = (name: string): string => `${ROOT} ${name}`;
  const phrase = (text: string): Expansion =>
    parsePhrase(text.replace(/\b[A-Z]{2,}\b/g, '0$&'), (words) =>
      inOrder(
        ...words.map((word) =>
          word.startsWith('0') ? reference(named(word.slice(1).toUpperCase())) : tokens([word]),
        ),
      ),
    );
  const namesOf = (objects: readonly SmartObject[]): string[] =>
    objects.flatMap((it) => [...it.names, ...vocabulary.taughtNames(it)]);
  const isProper = (name: string): boolean => /^\p{Lu}/u.test(name);
  const hasNamesake = (name: string): boolean =>
    vocabulary.nouns.sensesOf(wordsOf(name).join(' ')).length > 1;

  const descriptions = (objects: readonly SmartObject[], pronouns: string): Expansion => {
    if (objects.length === 0) return anyOf([]);
    const names = namesOf(objects);
    const common = names.filter((name) => !isProper(name));
    const several = objects.filter((it) => it.names.some(hasNamesake));
    const shared = namesOf(several).filter(hasNamesake);
    const owned = namesOf(objects.filter((it) => stateOf(it, 'owner')));
    const states = several.flatMap((it) =>
      [...qualitiesOf(it).keys()].flatMap((word) =>
        it.canWalk ? [] : it.names.filter(hasNamesake).map((name) => `${word} ${name}`),
      ),
    );
    return anyOf([
      phrase(pronouns),
      anyName(names.filter(isProper)),
      inOrder(tokens(['the']), anyName([...common, ...states])),
      inOrder(phrase('a | this'), anyName(shared)),
      inOrder(phrase('OWNER'), anyName(owned)),
    ]);
  };

  const slotRule = ({ action }: Verb, name: string, slot: Slot): Expansion => {
    if (slot.kind !== 'object')
      return reference(named(slot.kind === 'number' ? 'NUMBER' : 'SPEECH'));
    const isHandled = isKindOf(action, ['take', 'drop', 'put', 'bring', 'give']);
    const suits = (it: SmartObject): boolean =>
      name === OFFERER
        ? offers(it, action.name) &&
          (!isHandled || (it.isMovable && !it.canWalk)) &&
          isUsable(it, action.name)
        : isOfType(it, slot);
    const objects = things.filter(suits);
    const pronouns = slot.types.includes('Person')
      ? 'me | him | her | them'
      : name === OFFERER || slot.types.length > 0
        ? 'it | this'
        : 'it | this | me';
    const rule = named(`${pronouns}: ${objects.map(({ id }) => id).join()}`);
    rules[rule] ??= descriptions(objects, pronouns);
    return reference(rule);
  };

  const verbs =
    walkers.length > 0 ? vocabulary.verbs.all.filter(({ wording }) => !wording.isRare) : [];
  const spoken = (verb: Verb): Expansion =>
    withReferences(verb.wording.expansion, (name) => {
      const slot = verb.wording.slots.get(name);
      return slot ? slotRule(verb, name, slot) : anyOf([]);
    });
  const usable = verbs.filter(
    ({ action, isOffered }) => !isOffered || things.some((it) => offers(it, action.name)),
  );
  const participles = (names: readonly string[]): Expansion =>
    anyName(
      usable.flatMap(({ action, wording }) =>
        names.includes(action.name)
          ? openingsOf(wording.expansion).flatMap((word) => (word ? participleOf(word) : []))
          : [],
      ),
    );
  const states = things.flatMap((it) => {
    const words = [...qualitiesOf(it).keys()];
    return words.length > 0 && !it.canWalk
      ? inOrder(descriptions([it], 'it'), tokens(['is']), anyName(words))
      : [];
  });
  const bodies: Record<string, Expansion> = {
    ...Object.fromEntries(Object.entries(FRAMES).map(([name, text]) => [name, phrase(text)])),
    NAME: anyName(namesOf(walkers)),
    PERSON: anyName(namesOf(people.length > 1 ? people : [])),
    OWNER: anyName([
      'your',
      'my',
      ...namesOf(people)
        .filter(isProper)
        .map((name) => `${name}s`),
    ]),
    OWNABLE: anyName(
      namesOf(things.filter((it) => !it.canWalk && (it.isMovable || it.lineage.has('Seat')))),
    ),
    THING: descriptions(things, 'it'),
    STATE: anyOf([...states, phrase('PERSON (sits down | stands up | waves)')]),
    ORDER: anyOf(usable.map(spoken)),
    DOING: participles(GESTURES),
    VERBING: participles([...GESTURES, 'follow', 'go', 'goAround', 'wander', 'hop']),
  };
  for (const [name, body] of Object.entries(bodies)) rules[named(name)] = body;
  return { root: walkers.length > 0 ? reference(named(ROOT)) : anyOf([]), rules };
}

/** Every thing offers these, but only one with the state can have them done to it. */
const STATES: Readonly<Record<string, string>> = {
  open: 'open',
  close: 'open',
  switchOn: 'lit',
  switchOff: 'lit',
};

function isUsable({ kind }: SmartObject, action: string): boolean {
  return !Object.hasOwn(STATES, action) || kind.states.has(STATES[action] ?? '');
}
