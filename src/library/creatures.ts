const unhurried = (seconds: number, doing: unknown): object => ({
  'ignore-failure': { 'with-timeout': seconds, do: doing },
});

/**
 * The mind of a wished-for animal. It changes no state but its own and uses nothing up, so that it
 * cannot spoil a puzzle. `roam` is how far it ambles at a time, and with 0 it keeps to its spot.
 */
export const stray = {
  secret: true,
  extends: 'Animal',
  speed: 0.3,
  states: { roam: 0.2, met: 0 },
  intentions: {
    wriggle: { when: 'holder(self) != none', do: ['shakeHead()', 'wait(0.3, 0.8)'] },
    sayHello: {
      when: 'self.met[player] == 0',
      do: unhurried(5, ['turn(player)', 'hop()', 'hop()', 'wait(0.5, 1)']),
      sets: 'self.met[player] = 1',
    },
    sniff: {
      for: { snack: 'Food' },
      when: [
        'self.roam > 0 and self.met[snack] == 0 and distance(self, snack) < 8 * self.roam',
        'not is(snack, Animal) and holder(snack) == none',
      ],
      wants: 'snack',
      do: unhurried(8, ['go(snack, 1.3, 0.03)', 'nod(snack)', 'nod(snack)', 'hop()']),
      sets: 'self.met[snack] = 1',
    },
    makeFriends: {
      for: { friend: 'Person' },
      when: 'self.roam > 0 and self.met[friend] == 0 and distance(self, friend) < 4 * self.roam',
      wants: 'friend',
      do: unhurried(8, ['go(friend, 1, 0.12)', 'look(friend, 1)', 'hop()', 'wait(1, 2)']),
      sets: 'self.met[friend] = 1',
    },
    potter: {
      do: [
        { if: 'self.roam > 0', then: unhurried(4, 'wander(self.roam)') },
        {
          'one-of': [
            'lookAbout()',
            { seq: ['turn(player)', 'hop()'] },
            { seq: ['turn(player)', 'nod(player)'] },
            { 'with-timeout': 5, do: 'snooze()' },
          ],
        },
        'wait(2, 6)',
      ],
    },
  },
};
