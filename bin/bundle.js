import { build, stop } from 'esbuild';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CACHE = join(ROOT, 'node_modules/.cache/makebelieve/cli');
const DAY = 24 * 60 * 60 * 1000;

/** The commands find their files from where their sources are, not from where the bundle is. */
const keepAddresses = {
  name: 'keep addresses',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]src[\\/]cli[\\/].*\.ts$/ }, ({ path }) => {
      const address = JSON.stringify(pathToFileURL(path).href);
      const source = fs.readFileSync(path, 'utf8');
      return { contents: source.replaceAll('import.meta.url', address), loader: 'ts' };
    });
  },
};

/**
 * The address of the command line as JavaScript. It is bundled at every start, so it is never stale:
 * that is still far quicker than loading its hundreds of modules one by one.
 */
export async function bundledMain() {
  const { outputFiles } = await build({
    entryPoints: ['src/cli/main.ts'],
    absWorkingDir: ROOT,
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    format: 'esm',
    outdir: CACHE,
    outExtension: { '.js': '.mjs' },
    tsconfigRaw: {},
    plugins: [keepAddresses],
    write: false,
    logLevel: 'silent',
  }).finally(stop);
  const hash = createHash('sha256');
  for (const { contents } of outputFiles) hash.update(contents);
  const folder = join(CACHE, hash.digest('hex').slice(0, 16));
  const missing = outputFiles.filter(({ path }) => !fs.existsSync(join(folder, basename(path))));
  if (missing.length > 0) store(missing, folder);
  return pathToFileURL(join(folder, 'main.mjs')).href;
}

/** Another command may be starting too, so a file appears whole or not at all. */
function store(files, folder) {
  fs.mkdirSync(folder, { recursive: true });
  for (const { path, contents } of files) {
    const draft = join(folder, `${process.pid}.part`);
    fs.writeFileSync(draft, contents);
    fs.renameSync(draft, join(folder, basename(path)));
  }
  for (const old of fs.readdirSync(CACHE).map((name) => join(CACHE, name)))
    if (Date.now() - fs.statSync(old).mtimeMs > DAY)
      fs.rmSync(old, { recursive: true, force: true });
}
