import type { z } from 'zod';
import {
  EXTRINSIC_FEATURES,
  isPolicy,
  STANDARD_WEIGHTS,
  type OwnWeights,
} from '../../engine/behavior/performance.ts';
import type { ActionDefinition } from '../../engine/objects/affordance.ts';
import type { StateDefinition } from '../../engine/objects/template.ts';
import { kindOf } from '../../engine/state/entity.ts';
import { literal, type Expression } from '../../engine/state/expression.ts';
import { noSuchPolicy } from '../conditions/weight.ts';
import type { Context } from './context.ts';
import type { Field } from './field.ts';
import type {
  defaultWeightsSchema,
  ownWeightsSchema,
  performanceSchema,
} from './performance-schema.ts';

export function readPerformance(
  field: Field<z.infer<typeof performanceSchema> | undefined>,
  context: Context,
): NonNullable<ActionDefinition['performance']> {
  const { requires = [], prefers, patience, retry = true, tier = 0, extrinsic } = field.value ?? {};
  const feature = (it: Field<unknown>): Expression =>
    it.isGiven ? context.value(it, 'number') : literal(0);
  const [purposes, override] = [field.get('extrinsic'), field.get('override')];
  return {
    requires,
    prefers,
    patience,
    interrupted: retry ? 'restart' : 'drop',
    annotation: {
      extrinsic:
        typeof extrinsic === 'object'
          ? EXTRINSIC_FEATURES.map((name) => feature(purposes.holding(extrinsic).get(name)))
          : [feature(purposes)],
      urgency: feature(field.get('urgency')),
      duration: feature(field.get('duration')),
      autonomic: feature(field.get('autonomic')),
      inertia: feature(field.get('inertia')),
      tier,
      override: override.isGiven ? context.value(override, 'boolean') : literal(false),
    },
  };
}

/** The states of the object that holds a play's defaults. */
export function readDefaultWeights({
  value,
}: Field<z.infer<typeof defaultWeightsSchema> | undefined>): StateDefinition[] {
  return Object.entries({ ...STANDARD_WEIGHTS, ...value }).map(([name, first]) => ({
    name,
    kind: kindOf(first),
    first,
  }));
}

export function readOwnWeights(
  field: Field<z.infer<typeof ownWeightsSchema> | undefined>,
  context: Context,
): OwnWeights {
  const read = (entry: Field<unknown>): Expression => {
    if (entry.name !== 'policy') return context.expression(entry, 'number');
    if (isPolicy(entry.value)) return literal(entry.value);
    if (/^\w+$/.test(entry.text)) entry.fail(noSuchPolicy(entry.text));
    return context.expression(entry, 'text');
  };
  return Object.fromEntries(field.entries().map((entry) => [entry.name, read(entry)]));
}
