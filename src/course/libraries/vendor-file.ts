import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export const VENDOR_FOLDER = fileURLToPath(new URL('../../vendor', import.meta.url));

/** The contents of a file of lib/vendor, where the largest are stored gzipped. */
export function readVendorFile(name: string): Buffer {
  const file = path.join(VENDOR_FOLDER, name);
  return existsSync(file) ? readFileSync(file) : gunzipSync(readFileSync(`${file}.gz`));
}
