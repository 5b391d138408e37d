import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text, as a browser reads it: UTF-8, or what its byte order mark says. PowerShell 5 saves UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}
