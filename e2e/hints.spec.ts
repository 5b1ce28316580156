import { writeFileSync } from 'node:fs';
import { makebelieve } from './support/command-line.ts';
import { expect, test } from './support/fixtures.ts';

test("a worker's hint arrives, and the recording replays in Node", async ({ page, player }) => {
  await player.open('?play=cellar');
  await player.pinchButton('what now?');
  await expect(player.log).toContainText('Hint: It is too dark');
  expect(page.workers().map((worker) => worker.url())).toContainEqual(
    expect.stringContaining('planner-worker'),
  );

  const { text, hash } = await player.read('recording');
  expect(text).toMatch(/^@ {"kind":"advice".*"light the lamp"/m);
  const file = test.info().outputPath('hints.walk');
  writeFileSync(file, text);
  const { stdout } = makebelieve('play', 'cellar', file, '--json');
  const events = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events).toContainEqual(expect.objectContaining({ kind: 'hint', level: 1 }));
  expect(events.at(-1)).toMatchObject({ kind: 'end', hash });
});
