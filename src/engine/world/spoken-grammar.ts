import {
  anyOf,
  inOrder,
  optional,
  reference,
  withReferences,
  type Expansion,
  type SpokenGrammar,
} from '../language/grammar.ts';
import { anyName, type Blank, type Phrase } from '../language/lexicon.ts';
import { spokenGrammarOf } from '../language/match-grammar.ts';
import { grammarUseIn } from '../language/own-grammars.ts';
import type { Experience } from './experience.ts';
import { instructionRules } from './instructions/spoken.ts';
import type { Parts } from './parts.ts';
import { briefWishes, spokenWishes } from './spoken-wishes.ts';

/** The phrases that the matcher would take now, with lists of words in place of its free ones. */
export function spokenGrammar(parts: Parts, experience: Experience): SpokenGrammar {
  const { story, commands, instructions, lexicon, ground, registry, conversation } = parts;
  const names = registry.all.flatMap((object) => (object.lineage.size > 0 ? object.names : []));
  const nouns = [...experience.nouns, ...names];
  const { root: instruction, rules } = instructionRules(instructions.vocabulary);
  const ruleFor = (blank: Blank): Expansion => {
    const name = typeof blank === 'string' ? blank : `some ${blank.object}`;
    const listed = lexicon.expandBlank(blank === 'noun' ? 'type' : blank) ?? anyOf([]);
    rules[name] ??= blank === 'noun' ? anyOf([anyName(nouns), listed]) : listed;
    return reference(name);
  };
  const spoken = ({ expansion, blanks }: Phrase): Expansion =>
    withReferences(expansion, (rule) => (blanks[rule] ? ruleFor(blanks[rule]) : reference(rule)));
  const spokenCommand = (phrase: Phrase): Expansion => {
    if (!lexicon.match(phrase, 'create something')) return spoken(phrase);
    return briefWishes(
      phrase.expansion,
      experience.nouns,
      anyOf([anyName(names), ruleFor('type')]),
    );
  };

  const addressee = anyName(ground.things().flatMap((it) => (it.canWalk ? it.names : [])));
  const steps = [...story.steps.flatMap((it) => it.phrases), ...parts.social.pragmatics.spoken].map(
    spoken,
  );
  const uses = [...experience.steps, ...experience.social.pragmatics].flatMap(({ on }) =>
    on.flatMap((it) => (it.kind === 'say' && grammarUseIn(it.text)) || []),
  );
  const own = [...experience.grammars].flatMap(([name, grammar]) => {
    const within = (rule: string): Expansion => reference(`${name}:${rule}`);
    for (const [rule, body] of Object.entries(grammar.rules))
      rules[`${name}:${rule}`] = withReferences(body, within);
    // Where no step names it, its tags may still turn a line into one of the other phrases.
    const named = uses.filter((use) => use.name === name);
    const starts = named.length > 0 ? named.map((use) => use.rules) : [[]];
    return starts.map((start) => withReferences(spokenGrammarOf(grammar, start).root, within));
  });
  const root = anyOf([
    ...own,
    inOrder(optional(addressee), anyOf(steps)),
    ...commands.available().map(spokenCommand),
    instruction,
    anyName([...conversation.suggested, ...(conversation.question?.answers ?? [])]),
  ]);
  const { pronunciations } = experience;
  return { root, rules, pronunciations, secondHearing: spokenWishes(experience) };
}
