import { z } from 'zod';

// The shapes of the social rules. A unit's is an action's, and stands beside that.

const text = z.union([z.string(), z.number(), z.boolean()]);
const texts = z.union([text, z.array(text)]);
const names = z.union([z.string(), z.array(z.string())]);
const seconds = z.number().positive();

/** A name with nothing after it removes the library's rule. */
const rules = <Rule extends z.ZodType>(
  rule: Rule,
): z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodNullable<Rule>>> =>
  z.record(z.string(), rule.nullable()).nullable();

const rule = z.strictObject({ for: z.record(z.string(), z.string()).nullable(), when: texts });
const timed = rule.extend({ on: names, every: seconds });

const pragmatics = rule
  .extend({ on: names, means: names, to: text, about: text, secret: z.boolean() })
  .partial();
const nomination = timed.extend({ unit: z.string(), weight: text }).partial();
const volition = rule.extend({ unit: names, weight: text }).partial();
const trigger = timed.extend({ sets: texts }).partial();

export const unitKeys = {
  responders: texts,
  priority: z.number(),
  per: texts,
  rest: z.union([z.number().min(0), z.string()]),
};

export const socialKeys = {
  social: z
    .strictObject({ threshold: z.number(), every: seconds, signals: names })
    .partial()
    .nullable(),
  pragmatics: rules(pragmatics),
  nominations: rules(nomination),
  volitions: rules(volition),
  triggers: rules(trigger),
};

export type RuleShape = Partial<z.infer<typeof rule>>;
export type TimedShape = Partial<z.infer<typeof timed>>;
export type PragmaticsShape = z.infer<typeof pragmatics>;
export type NominationShape = z.infer<typeof nomination>;
export type VolitionShape = z.infer<typeof volition>;
export type TriggerShape = z.infer<typeof trigger>;
