import { conditionFor, qualitiesOf, quoted } from '../../language/english/qualities.ts';
import type {
  Clause,
  Description,
  Filler,
  Predicate,
  Test,
} from '../../language/english/syntax.ts';
import { activityOf } from '../../language/speech-acts.ts';
import { capitalized, the, wordsOf } from '../../language/words.ts';
import { ROOT_TYPE } from '../../objects/hierarchy.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { Variable } from '../../state/condition.ts';
import { isRoom, isSeat } from './places.ts';
import type { Discourse } from './discourse.ts';
import { resolve } from './resolve.ts';

/** An object as a condition names it. For a variable, it is one that it may stand for. */
interface Term {
  readonly text: string;
  readonly object: SmartObject;
}

/** How far apart two edges may be for one thing to have reached another. */
const REACH = { thing: 0.12, player: 0.55 };

/** Writes what the player said as a condition of an experience file, with `self` for the agent. */
export class ConditionWriter {
  readonly variables: Variable[] = [];

  constructor(
    private readonly discourse: Discourse,
    private readonly agent: SmartObject | undefined,
    /** "Someone" becomes a variable, which the errands of a standing instruction can use. */
    private readonly binds: boolean,
  ) {}

  write(test: Test, isDenied = false): string {
    switch (test.kind) {
      case 'never':
        return 'false';
      case 'not':
        return `not (${this.write(test.test, true)})`;
      case 'and':
      case 'or':
        return joined(
          test.tests.map((it) => this.write(it, isDenied)),
          test.kind,
        );
      case 'does':
        return this.about(test.who, isDenied, (who) => this.doing(who, test.clause, isDenied));
      default: {
        const { kind, fillers } = test;
        const [who, what] = [fillers.get('who'), fillers.get('what')];
        const words = String(fillers.get('how') ?? fillers.get('text') ?? '');
        if (kind === 'exists') return this.existence(what, isDenied);
        return this.about(who, isDenied, (a) =>
          what
            ? this.about(what, isDenied, (b) => this.relation(kind, a, b, words))
            : this.relation(kind, a, undefined, words),
        );
      }
    }
  }

  /** What is said of a description, for each thing that it could mean. */
  private about(
    filler: Filler | undefined,
    isDenied: boolean,
    say: (term: Term) => string,
  ): string {
    if (typeof filler !== 'object') return 'false';
    const { discourse, agent } = this;
    const referent = resolve(discourse, filler, { key: `${filler.from}`, agent });
    const { objects, isAny, variable } = referent;
    const [first] = objects;
    if (referent.spot) discourse.refuse('A condition needs a thing, not a place. Name one nearby.');
    if (!first) return 'false';
    if (variable) return say({ text: variable, object: first });
    if (isAny && this.binds && !isDenied) {
      const name = this.bind(filler, objects);
      discourse.mentions.unshift({ objects, variable: name.text });
      return joined([name.range, say({ text: name.text, object: first })], 'and');
    }
    discourse.mentions.unshift(referent);
    const terms = objects.map((object) => ({
      text: object === agent ? 'self' : object.id,
      object,
    }));
    return joined(terms.map(say), isAny ? 'or' : 'and');
  }

  /** A whole type is left open, so that the rule also holds for what is made later. */
  private bind(
    description: Description,
    objects: readonly SmartObject[],
  ): { text: string; range: string } {
    const { space } = this.discourse.vocabulary.ground.registry;
    const shared = [...(objects[0]?.lineage ?? [])].find((type) =>
      objects.every((it) => it.lineage.has(type)),
    );
    const type =
      description.kind === 'pronoun' &&
      description.pronoun === 'someone' &&
      objects[0]?.lineage.has('Person')
        ? 'Person'
        : (shared ?? ROOT_TYPE);
    const text = `${type === 'Person' ? 'someone' : 'something'}${this.variables.length || ''}`;
    this.variables.push({ name: text, type });
    const isWholeType = space
      .membersOf(type)
      .every((it) => it === this.agent || objects.some((object) => object === it));
    return {
      text,
      range: isWholeType
        ? `${text} != self`
        : joined(
            objects.map(({ id }) => `${text} == ${id}`),
            'or',
          ),
    };
  }

  /** Of the player, only pointing and looking can be seen. */
  private doing({ text, object }: Term, { verb, fillers }: Clause, isDenied: boolean): string {
    const { name } = verb.action;
    if (object.id !== 'player') return `status(${text}, ${quoted(name)}) == 'running'`;
    const state = { point: 'aim', look: 'gaze' }[name];
    const [target] = fillers.values();
    if (state && target)
      return this.about(target, isDenied, (it) => `player.${state} == ${it.text}`);
    this.discourse.refuse('Nobody can see you do that. Try "when I point at you".');
    return 'false';
  }

  private relation(kind: Predicate, a: Term, b: Term | undefined, words: string): string {
    const subject = a.object.id === 'player' ? 'you' : the(a.object.label);
    const cannot = (text: string): string => (this.discourse.refuse(capitalized(text)), 'false');
    const has = (state: string): boolean => a.object.kind.states.has(state);
    switch (kind) {
      case 'is': {
        const quality = qualitiesOf(a.object).get(words);
        if (quality) return conditionFor(a.text, quality);
        if (this.discourse.vocabulary.isQuality(words))
          return cannot(`there is no telling when ${subject} will be ${words}.`);
        this.discourse.snags.push({ kind: 'unknown', role: 'word', word: words });
        return 'false';
      }
      case 'says':
        return has('said')
          ? `${a.text}.said == ${quoted(wordsOf(words).join(' '))}`
          : cannot(`nobody can wait for what ${subject} will say, except in "until I say stop".`);
      case 'agrees': {
        if (!has('agreedWith')) return cannot(`${subject} cannot agree to anything.`);
        const partner = `${a.text}.agreedWith ${b ? `== ${b.text}` : '!= none'}`;
        return words
          ? `${partner} and ${a.text}.agreedTo == ${quoted(activityOf(words))}`
          : partner;
      }
      default:
        if (!b) return 'false';
        if (kind === 'holds') return `holder(${b.text}) == ${a.text}`;
        if (kind !== 'near' && has('seat') && isSeat(b.object))
          return `${a.text}.seat == ${b.text}`;
        return kind === 'on' && !isRoom(b.object) ? `on(${a.text}, ${b.text})` : arrival(a, b);
    }
  }

  /** A type's name is a word here even if there is nothing of it yet. */
  private existence(what: Filler | undefined, isDenied: boolean): string {
    const { types } = this.discourse.vocabulary.ground.registry;
    const noun =
      typeof what === 'object' &&
      what.kind === 'noun' &&
      what.qualities.length + what.relations.length === 0
        ? what.noun
        : null;
    const type = [...types.values()].find(({ names }) =>
      names.some((name) => [name, `${name}s`].includes(noun ?? '')),
    );
    if (type && (isDenied || !this.binds || !this.discourse.vocabulary.isNoun(noun ?? '')))
      return `exists(${type.name})`;
    return this.about(what, isDenied, ({ text }) => `${text} != none`);
  }
}

/** That one has got to another: into it, if it is a room. */
export function arrival(a: Term, b: Term): string {
  if (isRoom(b.object)) return `inside(${a.text}, ${b.text})`;
  const isPlayer = a.object.id === 'player' || b.object.id === 'player';
  const reach = isPlayer ? REACH.player : a.object.radius + b.object.radius + REACH.thing;
  return `distance(${a.text}, ${b.text}) < ${reach.toFixed(2)}`;
}

function joined(conditions: readonly string[], operator: 'and' | 'or'): string {
  const wrapped = conditions.map((it) =>
    conditions.length > 1 && / (and|or) /.test(it) ? `(${it})` : it,
  );
  return wrapped.join(` ${operator} `);
}
