import { z } from 'zod/mini';
import { isOffensive } from '../../engine/language/knowledge/index.ts';
import { clamp } from '../../engine/math/scalar.ts';

export interface FoundPicture {
  readonly kind: 'found';
  readonly file: Blob;
  /** Short enough to print under the picture. */
  readonly byline: string;
  readonly credit: string;
}

export type SearchResult =
  | FoundPicture
  | { readonly kind: 'none' | 'slow' | 'failed' }
  | { readonly kind: 'limited'; readonly seconds: number };

const MILLISECONDS_OF_PATIENCE = 8000;
const MOST_BYTES = 1_000_000;
const PAGE_SIZE = 10;
const MOST_THUMBNAILS_TRIED = 3;
const SECONDS_TO_HOLD_OFF = { least: 1, usual: 60, most: 86_400 };
const MOST_LETTERS = { creator: 24, credit: 300 };
/** Not SVG, which is a document. */
const PICTURE_TYPES = ['image/jpeg', 'image/png', 'image/webp'];
const LICENSES = { cc0: 'CC0', pdm: 'public domain', by: 'CC BY' };

const replySchema = z.object({ results: z.array(z.unknown()) });
const resultSchema = z.object({
  thumbnail: z.string(),
  attribution: z.string(),
  license: z.enum(['cc0', 'pdm', 'by']),
  creator: z.nullish(z.string()),
  mature: z.nullish(z.literal(false)),
});

class RateLimit extends Error {
  constructor(readonly seconds: number) {
    super('Too many requests.');
  }
}

/**
 * Asks Openverse's image search, at `endpoint`, for a picture that is free to use. Nothing in a reply
 * is trusted: it cannot lead to another origin, or give more than a small picture and plain words.
 */
export async function searchPicture(
  endpoint: URL,
  noun: string,
  stop: AbortSignal,
  patience = MILLISECONDS_OF_PATIENCE,
): Promise<SearchResult> {
  const abort = new AbortController();
  const giveUp = (): void => abort.abort();
  const deadline = setTimeout(giveUp, patience);
  stop.addEventListener('abort', giveUp);
  try {
    return await search(endpoint, noun, abort.signal);
  } catch (error) {
    if (error instanceof RateLimit) return { kind: 'limited', seconds: error.seconds };
    return { kind: abort.signal.aborted ? 'slow' : 'failed' };
  } finally {
    clearTimeout(deadline);
    stop.removeEventListener('abort', giveUp);
    // Lets go of any reply that was not read to its end.
    giveUp();
  }
}

async function search(endpoint: URL, q: string, signal: AbortSignal): Promise<SearchResult> {
  const address = new URL(endpoint);
  const license = Object.keys(LICENSES).join();
  address.search = `${new URLSearchParams({ q, page_size: `${PAGE_SIZE}`, license, mature: 'false' })}`;
  const reply = await download(address, signal);
  const { results } = replySchema.parse(JSON.parse(await reply.text()));
  const candidates = results.slice(0, PAGE_SIZE).flatMap((it) => candidateOf(it, endpoint) ?? []);
  for (const { thumbnail, ...words } of candidates.slice(0, MOST_THUMBNAILS_TRIED)) {
    try {
      const file = await download(thumbnail, signal);
      if (PICTURE_TYPES.includes(file.type)) return { kind: 'found', file, ...words };
    } catch (error) {
      if (error instanceof RateLimit || signal.aborted) throw error;
    }
  }
  return { kind: 'none' };
}

function candidateOf(
  result: unknown,
  endpoint: URL,
): { thumbnail: URL; byline: string; credit: string } | null {
  const { data } = resultSchema.safeParse(result);
  if (!data?.thumbnail.startsWith(`${endpoint.origin}/`)) return null;
  const credit = plain(data.attribution, MOST_LETTERS.credit);
  const creator = plain(data.creator ?? '', MOST_LETTERS.creator);
  if (credit === '' || isOffensive(`${credit} ${creator}`)) return null;
  const byline = [creator, LICENSES[data.license]].filter(Boolean).join(', ');
  return { thumbnail: new URL(data.thumbnail), byline, credit };
}

/** On one line, with no marks that hide or reorder text. */
function plain(text: string, most: number): string {
  const letters = [...text.replace(/[\p{C}\s]+/gu, ' ').trim()];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}

async function download(address: URL, signal: AbortSignal): Promise<Blob> {
  const { ok, status, headers, body } = await fetch(address, {
    signal,
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    redirect: 'error',
  });
  if (status === 429) {
    const { least, usual, most } = SECONDS_TO_HOLD_OFF;
    throw new RateLimit(clamp(Number(headers.get('Retry-After')) || usual, least, most));
  }
  if (!ok || !body) throw new Error(`The reply has status ${status}.`);
  const reader = body.getReader();
  const chunks: BlobPart[] = [];
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if ((bytes += part.value.length) > MOST_BYTES) throw new Error('The reply is too large.');
    chunks.push(part.value);
  }
  return new Blob(chunks, { type: headers.get('Content-Type')?.split(';')[0]?.trim() });
}
