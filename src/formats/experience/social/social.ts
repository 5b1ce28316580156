import type { OwnGrammars } from '../../../engine/language/own-grammars.ts';
import type { ActionDefinition } from '../../../engine/objects/affordance.ts';
import { lineageOf } from '../../../engine/objects/hierarchy.ts';
import {
  SOCIABLE,
  type PragmaticsRule,
  type Rule,
  type SocialDefinition,
} from '../../../engine/social/definition.ts';
import type { Experience } from '../../../engine/world/experience.ts';
import { adviceFor } from '../../advice.ts';
import type { Context } from '../context.ts';
import type { Field } from '../field.ts';
import type { ExperienceShape } from '../schema.ts';
import { readNomination, readPragmatics, readTrigger, readVolition } from './rules.ts';

const KINDS = ['pragmatics', 'nominations', 'volitions', 'triggers'] as const;

export type Rules = Pick<SocialDefinition, (typeof KINDS)[number]>;

const NO_RULES: Rules = { pragmatics: [], nominations: [], volitions: [], triggers: [] };

/** The rules that one file writes out. */
export function readRules(
  file: Field<ExperienceShape>,
  context: Context,
  actions: readonly ActionDefinition[],
  grammars: OwnGrammars,
): Rules {
  const written = <Shape>(fields: Field<Shape | null>[]): Field<Shape>[] =>
    fields.flatMap((field) => (field.value === null ? [] : field.holding(field.value)));
  return {
    pragmatics: written(file.get('pragmatics').entries()).map((it) =>
      readPragmatics(it, context, grammars),
    ),
    nominations: written(file.get('nominations').entries()).map((it) =>
      readNomination(it, context, actions),
    ),
    volitions: written(file.get('volitions').entries()).map((it) =>
      readVolition(it, context, actions),
    ),
    triggers: written(file.get('triggers').entries()).map((it) => readTrigger(it, context)),
  };
}

/** A play's own rules, after as many of the library's as it has a use for. */
export function readSocial(
  file: Field<ExperienceShape>,
  context: Context,
  readStandard: () => Rules,
  play: Pick<Experience, 'types' | 'objects' | 'behaviors' | 'grammars'>,
): SocialDefinition {
  const own = readRules(file, context, play.behaviors, play.grammars);
  const { types, heeded } = context.outline;
  const ownTypes = [...types].flatMap(([name, { isStandard }]) => (isStandard ? [] : name));
  const used = lineageOf([...ownTypes, ...play.objects.flatMap((it) => it.types)], play.types);
  const isSociable = used.includes(SOCIABLE) && !ownTypes.includes(SOCIABLE);
  const hasUse = isSociable || heeded.size > 0 || KINDS.some((key) => file.get(key).isGiven);
  const standard = hasUse ? readStandard() : NO_RULES;
  const whole = <Kind>(rule: Kind): Kind[] => (isSociable ? [rule] : []);
  const heededPart = (rule: PragmaticsRule): PragmaticsRule[] => {
    const means = rule.means.filter((name) => isSociable || heeded.has(name));
    return means.length > 0 ? [{ ...rule, means }] : [];
  };
  const merged = <Kind extends Rule>(
    key: keyof Rules,
    [above, below]: readonly [readonly Kind[], readonly Kind[]],
    wanted: (rule: Kind) => Kind[],
  ): Kind[] => {
    const entries = file.get(key).entries();
    const known = above.map(({ name }) => name);
    for (const entry of entries.filter((it) => it.value === null && !known.includes(it.name))) {
      const fix = adviceFor(entry.name, known, 'Write the rule out, or remove its name.');
      entry.fail(`The library has no rule "${entry.name}" to remove. ${fix}`, 'key');
    }
    // One that is written again keeps its place, since the order of triggers matters.
    const kept = above.flatMap((rule) =>
      entries.some(({ name }) => name === rule.name)
        ? below.filter(({ name }) => name === rule.name)
        : wanted(rule),
    );
    return [...new Set([...kept, ...below])];
  };
  const { threshold = 0, every = 0.5 } = file.value.social ?? {};
  return {
    threshold,
    every,
    pragmatics: merged('pragmatics', [standard.pragmatics, own.pragmatics], heededPart),
    nominations: merged('nominations', [standard.nominations, own.nominations], whole),
    volitions: merged('volitions', [standard.volitions, own.volitions], whole),
    triggers: merged('triggers', [standard.triggers, own.triggers], whole),
  };
}
