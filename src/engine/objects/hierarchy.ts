export const ROOT_TYPE = 'Thing';

/** The type of the real room's furniture and walls. Nothing can be wished into it. */
export const SURFACE_TYPE = 'Surface';

/** The library's types that the engine gives a meaning to. */
export const PLACE_TYPE = 'Place';
export const PASSAGE_TYPE = 'Passage';
export const LADDER_TYPE = 'Ladder';
export const SEAT_TYPE = 'Seat';
export const BED_TYPE = 'Bed';
export const STRAY_TYPE = 'Stray';

type Hierarchy = ReadonlyMap<string, { readonly parents: readonly string[] }>;

/** The given types and their ancestors, each before its own ancestors, and earlier parents first. */
export function lineageOf(names: readonly string[], types: Hierarchy): string[] {
  const ancestorsFirst = new Set<string>();
  const visit = (name: string): void => {
    if (ancestorsFirst.has(name)) return;
    const type = types.get(name);
    if (!type) return;
    [...type.parents].reverse().forEach(visit);
    ancestorsFirst.add(name);
  };
  [...names].reverse().forEach(visit);
  return [...ancestorsFirst].reverse();
}

export function subtypesOf(name: string, types: Hierarchy): string[] {
  return [...types].filter(([, type]) => type.parents.includes(name)).map(([subtype]) => subtype);
}
