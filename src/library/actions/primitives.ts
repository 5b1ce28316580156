const AIMED = { with: { target: 'object?' } };

/** With no steps of their own, these only describe a leaf or an act, so that it can be asked for. */
export const primitives = {
  wait: {
    about: 'Does nothing, for a time or until told otherwise.',
    with: { seconds: 'number?' },
  },
  say: { about: 'Says something aloud.', with: { text: 'any' } },
  stop: { about: 'Drops every errand. Standing instructions stay.' },
  look: { about: 'Looks at something.', with: { target: 'object' } },
  turn: {
    about: 'Faces something. A sitter turns as far as the seat allows.',
    with: { target: 'object' },
  },
  turnAround: { extends: 'turn', with: {}, about: 'Faces the other way.' },
  wander: { about: 'Strolls to somewhere nearby.' },
  flee: { about: 'Runs from something, as far as the room allows.', with: { threat: 'object' } },
  backAway: { about: 'Steps backward from something.', with: { target: 'object' } },
  wave: { about: 'Waves a hand.', ...AIMED },
  point: { about: 'Points at something.', ...AIMED },
  nod: { about: 'Nods.', ...AIMED },
  think: { about: 'Ponders, chin in hand.', ...AIMED },
  clap: { about: 'Claps.' },
  shrug: { about: 'Shrugs.' },
  cheer: { about: 'Cheers, with both arms up.' },
  hop: { about: 'Jumps on the spot.' },
};
