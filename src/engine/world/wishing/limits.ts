/** The most things that one wish brings. */
export const MOST_AT_ONCE = 10;

/** The most wished-for things that can be present together. The play's own do not count. */
export const MOST_WISHED = 30;

/** The most nouns whose corrections are kept. The oldest is forgotten first. */
export const MOST_CORRECTIONS = 500;
