import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PNG } from 'pngjs';

export type Answer = (response: ServerResponse, origin: string) => void;

export interface PictureService {
  readonly origin: string;
  readonly endpoint: URL;
  readonly requests: { url: URL; headers: IncomingMessage['headers'] }[];
  /** By search word or by path. Any other word finds nothing, and any other path is a picture. */
  readonly answers: Map<string, Answer>;
  stop(): void;
}

export function resultAt(thumbnail: string, changes: object = {}): object {
  const attribution = '"Sunset" by example is licensed under CC BY 2.0.';
  return { thumbnail, attribution, creator: 'example', license: 'by', mature: false, ...changes };
}

export function listing(results: (origin: string) => unknown[]): Answer {
  return (response, origin) =>
    response
      .writeHead(200, { 'Content-Type': 'application/json' })
      .end(JSON.stringify({ results: results(origin) }));
}

export const oneResult = listing((origin) => [resultAt(`${origin}/thumb/1`)]);

/** A stand-in for Openverse's image search, on a free port of this machine. */
export async function startPictureService(): Promise<PictureService> {
  const requests: PictureService['requests'] = [];
  const answers = new Map<string, Answer>();
  const server = createServer(({ url: path = '', headers }, response) => {
    const url = new URL(path, origin);
    requests.push({ url, headers });
    response.setHeader('Access-Control-Allow-Origin', '*');
    const word = url.searchParams.get('q');
    const usual = word === null ? sunset : listing(() => []);
    (answers.get(word ?? url.pathname) ?? usual)(response, origin);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stop = () => void server.close().closeAllConnections();
  return { origin, endpoint: new URL('/v1/images/', origin), requests, answers, stop };
}

function sunset(response: ServerResponse): void {
  const png = new PNG({ width: 96, height: 64 });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const sky = Math.hypot(x - 48, y - 40) < 14 ? [255, 230, 90] : [250, 70 + 2 * y, 140 - y];
      png.data.set([...(y > 44 ? [40, 90, 190] : sky), 255], 4 * (y * png.width + x));
    }
  }
  response.writeHead(200, { 'Content-Type': 'image/png' }).end(PNG.sync.write(png));
}
