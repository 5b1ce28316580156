import { afterEach, beforeEach, expect, test } from 'vitest';
import {
  oneResult,
  type PictureService,
  startPictureService,
} from '../../../e2e/support/picture-service.ts';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { searchPicture } from './picture-search.ts';
import { WebPictures } from './web-pictures.ts';

let service: PictureService;
beforeEach(async () => void (service = await startPictureService()));
afterEach(() => service.stop());

function wishFor(...wishes: string[]) {
  const play = new Rehearsal('objects: { box: {} }');
  const scene = play.play(...wishes.map((it) => `say create ${it}`)).world.scene();
  const told: string[] = [];
  let now = 0;
  const pictures = new WebPictures({
    search: (noun, stop) => searchPicture(service.endpoint, noun, stop, 60_000),
    decode: async (file) => {
      if (file.size < 8) throw new Error('This is no picture.');
      return {} as ImageBitmap;
    },
    tell: (text) => told.push(text),
    now: () => now,
  });
  const after = (seconds: number, selected = scene.selected) => {
    now += 1000 * seconds;
    return pictures.follow({ ...scene, selected });
  };
  return { pictures, told, after, scene };
}

const searches = () => service.requests.flatMap(({ url }) => url.searchParams.get('q') ?? []);

test('nothing is sent until the player opts in, and is told where words go', async () => {
  const { pictures, told, after } = wishFor('a zorblax');
  await after(100);
  expect(service.requests).toEqual([]);
  pictures.toggle();
  expect(told[0]).toContain('sent to Openverse');
  await after(0);
  expect(searches()).toEqual(['zorblax']);
});

test('only the nouns of wishes with no picture are sent, once each and not too fast', async () => {
  const { pictures, told, after } = wishFor('a banana', 'a big zorblax', 'a zorblax', 'a snizzle');
  pictures.toggle();
  for (const seconds of [0, 1]) await after(seconds);
  expect(searches()).toEqual(['zorblax']);
  for (const seconds of [5, 5, 5]) await after(seconds);
  expect(searches()).toEqual(['zorblax', 'snizzle']);
  expect(told).toContain('The web has no picture of "snizzle".');
});

test('a picture is credited when it comes and when it is tapped, and goes on opting out', async () => {
  service.answers.set('zorblax', oneResult);
  const { pictures, told, after, scene } = wishFor('a zorblax');
  pictures.toggle();
  await after(0, null);
  await after(0, scene.objects.at(-1)!.id);
  expect(told.filter((text) => text.includes('"Sunset" by example'))).toHaveLength(2);
  expect(pictures.photoOf('zorblax')?.byline).toBe('example, CC BY');
  pictures.toggle();
  expect(pictures.photoOf('zorblax')).toBeNull();
});

test('after a rate limit it waits as long as it was asked to, and then tries again', async () => {
  service.answers.set('zorblax', (reply) => reply.writeHead(429, { 'Retry-After': '30' }).end());
  const { pictures, told, after } = wishFor('a zorblax', 'a snizzle');
  pictures.toggle();
  for (const seconds of [0, 29]) await after(seconds);
  expect(told.at(-1)).toContain('busy');
  expect(searches()).toEqual(['zorblax']);
  service.answers.set('zorblax', oneResult);
  await after(2);
  expect(pictures.photoOf('zorblax')).not.toBeNull();
});

test('a slow search is the only one, and opting out ends it quietly', async () => {
  const { pictures, told, after } = wishFor('a zorblax', 'a snizzle');
  const asked = new Promise((resolve) => service.answers.set('zorblax', resolve));
  pictures.toggle();
  const searching = after(0);
  await asked;
  await after(5);
  pictures.toggle();
  await searching;
  expect(searches()).toEqual(['zorblax']);
  expect(told.at(-1)).toBe('Web pictures are off.');
});

test('a file that will not decode leaves the token as it was', async () => {
  service.answers.set('zorblax', oneResult);
  service.answers.set('/thumb/1', (it) => it.writeHead(200, { 'Content-Type': 'image/png' }).end());
  const { pictures, told, after } = wishFor('a zorblax');
  pictures.toggle();
  await after(0);
  expect(pictures.photoOf('zorblax')).toBeNull();
  expect(told.at(-1)).toContain('no picture');
});
