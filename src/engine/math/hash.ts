/** 32 well-mixed bits from a text. Not cryptographic. */
export function hashText(text: string, seed: number): number {
  let hash = seed ^ 0x9e3779b9;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

/** Sixteen hex digits for plain data, passing over the given keys at any depth. */
export function hashData(data: unknown, ignoredKeys: readonly string[]): string {
  const text = JSON.stringify(data, (key, value: unknown) => {
    if (ignoredKeys.includes(key)) return undefined;
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    // Reading a save may change the order of keys.
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return [1, 2].map((seed) => hashText(text, seed).toString(16).padStart(8, '0')).join('');
}
