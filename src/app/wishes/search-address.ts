const OPENVERSE = 'https://api.openverse.org/v1/images/';

/** Where pictures are searched for. A link may name only a stand-in on this machine. */
export function searchAddress(standIn: string | null): URL {
  if (standIn === null) return new URL(OPENVERSE);
  if (/^http:\/\/(127\.0\.0\.1|localhost):[1-6]?\d{1,4}\/[\w/-]*$/.test(standIn))
    return new URL(standIn);
  throw new Error(
    `"pictures" must be an address on this machine, such as http://127.0.0.1:8000/, not "${standIn}".`,
  );
}
