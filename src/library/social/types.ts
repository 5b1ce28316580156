const secret = true;

/** What a group has in common. One who has no group is a group of one, and so has these too. */
const COMPANY = {
  leader: null,
  /** The outsider who last addressed it, and seconds since. */
  visitor: null,
  quiet: 0,
  /** The visitor, if it has made room for them. */
  engaged: null,
  /** Whose turn it is to talk. */
  speaker: null,
  /** Who has crowded it, and seconds until that is forgotten. */
  offendedBy: null,
  grudge: 0,
  /** Whose appeal it has accepted. */
  movedBy: null,
  /** A thing goes from being `shown` by the `asker`, to being the `question`, to being `discussed`. */
  asker: null,
  shown: null,
  wantedBack: false,
  question: null,
  discussed: false,
  // Relations: how each outsider has behaved, and whether they have been answered.
  greeted: false,
  thanked: false,
  crowded: 0,
  misaddressed: 0,
  helped: false,
};

const SOCIABLE = {
  group: null,
  /** It takes no instructions, and hears English as a question. */
  foreign: false,
  /** A relation: how well it thinks of someone, from -5 to 5. */
  regard: 0,
  /** A thing that it can be asked about, and where it then points. */
  knows: null,
  answer: null,
  /** Who last singled it out. */
  addressedBy: null,
  approachedBy: null,
  crowdedBy: null,
  /** Seconds for which the player has stood on top of it. */
  pressed: 0,
};

export const socialTypes = {
  Company: { secret, states: COMPANY },
  Group: { secret, extends: ['Place', 'Company'] },
  Sociable: { secret, extends: ['Person', 'Company'], states: SOCIABLE },
};
