import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';

/** The lines of standard input. Someone at a terminal is told what is `wanted`. */
export async function* typedLines(wanted: string): AsyncGenerator<string> {
  if (process.stdin.isTTY) console.error(`Type ${wanted}. Ctrl+C ends.`);
  yield* createInterface({ input: Readable.from(decoded(process.stdin)), crlfDelay: Infinity });
}

/** Windows PowerShell and Notepad can both write UTF-16, which starts with a byte-order mark. */
async function* decoded(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(
      { fffe: 'utf-16le', feff: 'utf-16be' }[chunk.toString('hex', 0, 2)],
    );
    yield decoder.decode(chunk, { stream: true });
  }
}
