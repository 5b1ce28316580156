/** Every ladder is upright, with its rungs this far apart, counting from its base. */
export const RUNG_SPACING = 0.07;

/** A climber's root is this far in front of the rungs. */
export const CLIMBING_GAP = 0.09;
