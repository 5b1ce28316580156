const OTHER = { with: { other: 'object' } };

/** The small behaviors that units are made of. Each is a class that wrap-ons can colour. */
export const actClasses = {
  greeting: { ...OTHER, do: 'wave(other)' },
  agreeing: { ...OTHER, do: 'nod(other)' },
  refusing: { ...OTHER, do: 'shakeHead(other)' },
  thanking: { ...OTHER, do: 'handOnHeart(other)' },
  offering: { ...OTHER, do: 'proffer(other)' },
  receiving: { ...OTHER, do: 'reachOut(other)' },
  giving: {
    with: { thing: 'object', other: 'object' },
    needs: { that: 'holder(thing) == agent', why: "I don't have {thing}." },
    do: {
      concurrent: [
        { act: 'handOver(other)', at: { given: 'handTo(thing, other)' } },
        { optional: { if: 'other != player', then: 'other.receive(agent)' } },
      ],
    },
  },
  showing: { ...OTHER, do: 'holdUp(other)' },
  requesting: { ...OTHER, do: 'plead(other)' },
  studying: {
    with: { thing: 'object', other: 'object?' },
    do: { if: 'holder(thing) == agent', then: 'study(thing)', else: 'glance(thing, 2)' },
  },
  pointing: { with: { target: 'object', other: 'object?' }, do: 'pointOut(target)' },
  dismissing: { ...OTHER, do: 'shoo(other)' },
  scolding: { ...OTHER, do: 'scold(other)' },
  shrugging: { ...OTHER, do: 'shrug(other)' },
  speaking: {
    with: { other: 'object', text: 'any' },
    do: { concurrent: ['say(text)', { optional: 'look(other, 60)' }] },
  },
  whispering: { ...OTHER, do: 'whisper(other)' },
  listening: { ...OTHER, do: 'look(other, 2)' },
  glancing: { with: { target: 'object' }, do: 'glance(target)' },
  fidgeting: {
    with: { other: 'object?' },
    do: { 'one-of': ['lookAbout()', 'think()', 'wait(1.5)'] },
  },
};
