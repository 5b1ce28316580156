// Pieces that several of the library's actions share.

export const RESTING = "(agent.posture == 'sitting' or agent.posture == 'lying')";

export const STAND_FIRST = { unless: `not ${RESTING}`, do: 'stand()' };

export const EMPTY_HANDS_FIRST = {
  unless: 'not exists(Thing, holder(it) == agent)',
  do: {
    while: 'exists(Thing, holder(it) == agent)',
    do: 'drop(nearest(Thing, holder(it) == agent))',
  },
};

export const TAKE_FIRST = { unless: 'holder(self) == agent', do: 'take(self)' };

export const NOT_IN_OTHER_HANDS = {
  that: 'holder(self) == none or holder(self) == agent',
  why: '{holder(self)} has {self}.',
};

/** A sitter need not get up for what is within reach. */
export function goFirst(to: string, gap = 0): { unless: string; do: string } {
  return {
    unless: `agent.posture == 'sitting' and reaches(agent, ${to})`,
    do: gap > 0 ? `go(${to}, 1, ${gap})` : `go(${to})`,
  };
}
