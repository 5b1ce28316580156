import { Rehearsal } from './rehearsal.ts';

const PARLOR = `
types:
  Bell:
    states: { rung: 0 }
    affordances:
      ring: { sets: self.rung += 1 }
      windUp: { with: { tool: Key }, sets: self.rung = 0 }
      polish:
        words: ['(polish | shine) the self [with rag]', '~ rub self with rag {slowly}']
        with: { rag: Clothing }
      melt: { words: [] }
objects:
  bob: { type: Person, names: Bob, at: [-0.8, 0.5] }
  norm: { type: Person, names: Norm, at: [-0.4, 0.6] }
  sarah: { type: Person, names: Sarah, at: [0.5, 0.6] }
  waiter: { type: Person, at: [0.9, 0] }
  table: { type: Table, at: [0, -0.1] }
  red: { type: Seat, names: [red chair, chair], at: [-0.45, -0.2] }
  blue: { type: Seat, names: [blue chair, chair], at: [0.45, -0.2] }
  bed: { type: Bed, at: [-0.8, -0.6] }
  glass1: { type: Glass, names: glass, on: table, owner: bob }
  glass2: { type: Glass, names: glass, on: table, owner: sarah, states: { level: 0 } }
  glass3: { type: Glass, names: glass, at: [0.9, 0.5], states: { level: 0 } }
  pitcher: { type: Pitcher, at: [0.9, -0.3] }
  box: { type: Container, names: [box, toy box], at: [0.5, -0.7] }
  lamp: { type: Light, at: [0, -0.7] }
  bell: { type: Bell, at: [0, 0.4] }
  key: { type: Key, at: [0.2, 0.4] }
  sock: { type: Clothing, at: [-0.2, 0.3] }
`;

/** For tests of the language: four people, and things that have to be told apart. */
export function parlor(more = ''): Rehearsal {
  return new Rehearsal(PARLOR + more);
}

/** What a line would ask for, as "agent action object to" for each instruction. */
export function gist({ world }: Rehearsal, line: string): string | undefined {
  return world
    .meaningOf(line)
    ?.instructions.map((instruction) => Object.values(instruction).join(' '))
    .join('; ');
}
