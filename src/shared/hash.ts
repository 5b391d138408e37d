import type * as crypto from 'node:crypto';
import { createRequire } from 'node:module';

let loaded: typeof crypto | undefined;

/** Node's crypto is loaded at the first hash, since it is slow to load and `simgate score` seldom needs it. */
export function sha256(): crypto.Hash {
  loaded ??= createRequire(import.meta.url)('node:crypto') as typeof crypto;
  return loaded.createHash('sha256');
}
