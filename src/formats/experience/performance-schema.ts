import { z } from 'zod';
import {
  EXTRINSIC_FEATURES,
  FEATURES,
  HIGHEST_TIER,
  POLICIES,
} from '../../engine/behavior/performance.ts';
import { RESOURCES } from '../../engine/behavior/resources.ts';

const share = z.number().min(0).max(1);
const measure = z.union([share, z.string()]);
const resources = z.array(z.enum(RESOURCES));

function each<Name extends string, Item>(names: readonly Name[], item: Item): Record<Name, Item> {
  return Object.fromEntries(names.map((name) => [name, item])) as Record<Name, Item>;
}

export const performanceSchema = z
  .strictObject({
    requires: resources,
    prefers: resources,
    patience: z.number().min(0),
    retry: z.boolean(),
    extrinsic: z.union([
      share,
      z.string(),
      z.strictObject(each(EXTRINSIC_FEATURES, measure)).partial(),
    ]),
    urgency: measure,
    duration: measure,
    autonomic: measure,
    inertia: measure,
    tier: z.int().min(-HIGHEST_TIER).max(HIGHEST_TIER),
    override: z.union([z.boolean(), z.string()]),
  })
  .partial();

export const weightsSchema = z
  .strictObject({ ...each(FEATURES, share), policy: z.enum(POLICIES) })
  .partial();

export const defaultWeightsSchema = weightsSchema.nullable();

export const ownWeightsSchema = z
  .strictObject({ ...each(FEATURES, measure), policy: z.string() })
  .partial();
