import { afterEach, beforeEach, expect, test } from 'vitest';
import {
  type Answer,
  listing,
  oneResult,
  type PictureService,
  resultAt,
  startPictureService,
} from '../../../e2e/support/picture-service.ts';
import { searchPicture } from './picture-search.ts';
import { searchAddress } from './search-address.ts';

let service: PictureService;
beforeEach(async () => void (service = await startPictureService()));
afterEach(() => service.stop());

function search(answer: Answer, patience = 60_000, stop = new AbortController().signal) {
  service.answers.set('egg & spoon', answer);
  return searchPicture(service.endpoint, 'egg & spoon', stop, patience);
}

const sending =
  (status: number, headers: Record<string, string>, body: string | Buffer = ''): Answer =>
  (response) =>
    response.writeHead(status, headers).end(body);

test('it asks for free pictures that are fit for all, and gives one with its credit', async () => {
  expect(await search(oneResult)).toMatchObject({
    kind: 'found',
    file: { type: 'image/png' },
    byline: 'example, CC BY',
    credit: '"Sunset" by example is licensed under CC BY 2.0.',
  });
  expect(Object.fromEntries(service.requests[0]!.url.searchParams)).toEqual({
    q: 'egg & spoon',
    page_size: '10',
    license: 'cc0,pdm,by',
    mature: 'false',
  });
});

test('an empty reply finds nothing', async () => {
  expect(await search(listing(() => []))).toEqual({ kind: 'none' });
});

test.each<[string, Answer]>([
  ['never starts', () => undefined],
  ['never ends', (response) => response.writeHead(200).write('{"results": [')],
])('a reply that %s is given up', async (_, answer) => {
  expect(await search(answer, 50)).toEqual({ kind: 'slow' });
});

test('a search can be stopped', async () => {
  const stop = new AbortController();
  expect((await search(() => stop.abort(), 600_000, stop.signal)).kind).not.toBe('found');
});

test.each([
  [{ 'Retry-After': '120' }, 120],
  [{ 'Retry-After': 'soon' }, 60],
  [{ 'Retry-After': '-5' }, 1],
  [{}, 60],
])('a rate limit with %o holds off for %d seconds', async (headers, seconds) => {
  expect(await search(sending(429, headers))).toEqual({ kind: 'limited', seconds });
});

test('a rate limit on the picture itself counts too', async () => {
  service.answers.set('/thumb/1', sending(429, {}));
  expect((await search(oneResult)).kind).toBe('limited');
});

test.each<[string, Answer]>([
  ['an error', sending(500, {})],
  ['a page', sending(200, {}, '<html>')],
  ['another shape', sending(200, {}, '{"results": 7}')],
  ['far too much', listing(() => ['x'.repeat(2e6)])],
  ['a dropped line', (response) => response.destroy()],
])('%s is a failure', async (_, answer) => {
  expect(await search(answer)).toEqual({ kind: 'failed' });
});

test.each([
  { license: 'by-nc' },
  { mature: true },
  { attribution: null },
  { attribution: ' ' },
  { attribution: 'A shit picture' },
  { thumbnail: 'data:image/png;base64,AAAA' },
  { thumbnail: 7 },
])('a result with %o is passed over', async (changes) => {
  const results = (origin: string) => [null, resultAt(`${origin}/thumb/1`, changes)];
  expect(await search(listing(results))).toEqual({ kind: 'none' });
  expect(service.requests).toHaveLength(1);
});

test('a reply cannot lead to another origin, by a link or by a redirect', async () => {
  const other = await startPictureService();
  service.answers.set('/moved', sending(302, { Location: `${other.origin}/thumb/1` }));
  const result = await search(
    listing((origin) => [resultAt(`${other.origin}/thumb/1`), resultAt(`${origin}/moved`)]),
  );
  other.stop();
  expect(result).toEqual({ kind: 'none' });
  expect(other.requests).toEqual([]);
});

test('what is not a small picture gives way to the next result', async () => {
  service.answers.set('/svg', sending(200, { 'Content-Type': 'image/svg+xml' }, '<svg/>'));
  service.answers.set('/huge', sending(200, { 'Content-Type': 'image/png' }, Buffer.alloc(2e6)));
  const results = (origin: string) =>
    ['svg', 'huge', 'good'].map((creator) => resultAt(`${origin}/${creator}`, { creator }));
  expect(await search(listing(results))).toMatchObject({ byline: 'good, CC BY' });
});

test('a credit is cut down to one plain line', async () => {
  const changes = { attribution: `A\u202e\n  title ${'long '.repeat(200)}`, creator: null };
  const result = await search(listing((origin) => [resultAt(`${origin}/thumb/1`, changes)]));
  expect(result).toMatchObject({
    byline: 'CC BY',
    credit: expect.stringMatching(/^A title [long ]{291}…$/),
  });
});

test('a link can name a stand-in only on this machine', () => {
  expect(searchAddress(service.endpoint.href)).toEqual(service.endpoint);
  for (const address of ['', 'https://pictures.invalid/', 'http://localhost:80@pictures.invalid/'])
    expect(() => searchAddress(address)).toThrow('on this machine');
});
