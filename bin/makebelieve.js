#!/usr/bin/env node
import { bundledMain } from './bundle.js';

const main = await bundledMain().catch(async () => {
  // As in a read-only install. The caller's own tsconfig.json has no say here either.
  const { register } = await import('tsx/esm/api');
  register({ tsconfig: false });
  return '../src/cli/main.ts';
});
await import(main);
