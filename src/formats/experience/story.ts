import type { Call } from '../../engine/behavior/behavior.ts';
import { tokens } from '../../engine/language/grammar.ts';
import {
  grammarUseIn,
  type GrammarUse,
  type OwnGrammars,
} from '../../engine/language/own-grammars.ts';
import { parsePhrase } from '../../engine/language/phrase.ts';
import { wordsOf } from '../../engine/language/words.ts';
import { ExpressionError } from '../../engine/state/tokenize.ts';
import { objectsIn, type Input } from '../../engine/story/input.ts';
import type { HintSettings, Need, StepDefinition } from '../../engine/story/step-definition.ts';
import { adviceFor } from '../advice.ts';
import type { Vocabulary } from '../conditions/vocabulary.ts';
import { parseInput } from '../walkthrough/input-line.ts';
import { readBehavior } from './behavior.ts';
import { readLine } from './call.ts';
import type { Context } from './context.ts';
import type { Field } from './field.ts';
import type { ExperienceShape, NeedShape, StepShape } from './schema.ts';

export function readStep(
  field: Field<StepShape | null>,
  outer: Context,
  grammars: OwnGrammars,
): StepDefinition {
  const [context, variables] = outer.ranging(field.get('for'));
  if (field.value?.rescue && field.get('on').isGiven)
    field
      .get('on')
      .fail('The story starts a rescue by itself, so it takes no input. Remove "on" or "rescue".');
  return {
    name: field.name,
    place: field.place,
    on: field
      .get('on')
      .lines()
      .map((line) => readTrigger(line, context, grammars)),
    variables,
    needs: field
      .get('needs')
      .lines()
      .map((need) => readNeed(need, context)),
    do: readBehavior(field.get('do'), context),
    sets: context.effects(field.get('sets')),
    once: field.value?.once ?? false,
    secret: field.value?.secret ?? false,
    ...(field.value?.rescue && { rescue: true }),
  };
}

export function readHints(file: Field<ExperienceShape>, context: Context): HintSettings {
  const hints = file.get('hints');
  if (!file.get('goal').isGiven)
    hints.fail('Hints lead to the goal, and this play has none. Add a "goal".', 'key');
  const [after, voice] = [hints.value?.after, hints.get('voice')];
  return {
    ...(after !== undefined && { after }),
    ...(voice.isGiven && { voice: context.expression(voice, 'object') }),
    via: hints
      .get('via')
      .lines()
      .map((need) => readNeed(need, context)),
  };
}

function readNeed(field: Field<NeedShape>, context: Context): Need {
  if (typeof field.value !== 'object')
    return { that: context.expression(field, 'boolean'), phrases: [] };
  const need = field.holding(field.value);
  const [hint, show] = [need.get('hint'), need.get('show')];
  return {
    that: context.expression(need.get('that'), 'boolean'),
    ...(hint.isGiven && { hint: hint.text.trim() }),
    ...(need.get('mime').isGiven && { mime: readMime(need.get('mime'), context) }),
    ...(show.isGiven && { show: context.expression(show, 'object') }),
    phrases: need
      .get('try')
      .lines()
      .map(({ text }) => text.trim()),
  };
}

function readMime(field: Field<unknown>, context: Context): Call {
  const call = readLine(field, context);
  if (call.kind !== 'call' || !call.actor)
    return field.fail(
      'A mime is one behavior that someone does. Put the acts under "behaviors", and write hero.name().',
    );
  context.check(field, (checker) => call.args.forEach((arg) => checker.require(arg, 'object')));
  return call;
}

export function readTrigger(line: Field<string>, context: Context, grammars: OwnGrammars): Input {
  const input = line.attempt(parseInput);
  const use = input.kind === 'say' && grammarUseIn(input.text);
  if (use) line.attempt((text) => requireGrammar(use, grammars, text.indexOf('<')));
  else if (input.kind === 'say') {
    if (input.text.includes('<'))
      line.fail(
        'A grammar stands alone, as in: say <name>. Put the other words in the grammar.',
        line.text.indexOf('<'),
      );
    if (wordsOf(input.text).length === 0) line.fail('There are no words here to say. Add some.');
    // Padding keeps the phrase's offsets those of the line.
    line.attempt((text) =>
      parsePhrase(input.text.padStart(text.lastIndexOf(input.text) + input.text.length), tokens),
    );
  }
  context.check(line, ({ vocabulary }) => {
    const { ids, groups, types } = context.outline;
    const known = [...context.variables.keys(), ...ids, ...groups, ...types.keys()];
    for (const name of objectsIn(input).filter((it) => !known.includes(it))) {
      const fix = adviceFor(name, known, 'Name an object by its key under "objects", or a type.');
      throw new ExpressionError(
        `There is no object "${name}". ${fix}`,
        line.text.lastIndexOf(name),
      );
    }
    if (input.kind === 'toy')
      requireToy(input.object, vocabulary, line.text.indexOf(input.object, 'toy'.length));
  });
  return input;
}

function requireGrammar(
  { name, rules: [rule] }: GrammarUse,
  grammars: OwnGrammars,
  at: number,
): void {
  const grammar = grammars.get(name);
  const refuse = (causeAndFix: string): never => {
    throw new ExpressionError(causeAndFix, at);
  };
  if (!grammar)
    return refuse(
      `There is no grammar "${name}". ${adviceFor(name, grammars.keys(), 'List it under "grammars".')}`,
    );
  if (rule !== undefined && !Object.hasOwn(grammar.rules, rule))
    refuse(`${name} has no rule "${rule}". ${adviceFor(rule, Object.keys(grammar.rules))}`);
  if (rule === undefined && grammar.root === null && grammar.publicRules.length === 0)
    refuse(`${name} has no root and no public rule. Name a rule, as in <${name}.rule>.`);
}

function requireToy(id: string, { objects }: Vocabulary, at: number): void {
  if (!objects.has(id) || objects.get(id)?.markers.length) return;
  throw new ExpressionError(`${id} is not a toy. Give it a "marker".`, at);
}
