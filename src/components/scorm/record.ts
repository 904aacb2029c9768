import { hashText } from '../../core/hash-text.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from '../../vendor/fflate.js';
import type { StoredText } from './differences.js';

const FORMAT_VERSION = 1;

/** The edited files of one exercise or example. With none, it was reset. */
export interface Copy<Text = StoredText> {
  /** When it last changed, in seconds since 1970. */
  at: number;
  files: Record<string, Text>;
  /** Exactly these files passed. */
  passed?: true;
}

/** What `cmi.suspend_data` holds. Work is named `work/<exercise>` or `example/<id>`. */
export interface LmsRecord {
  /** Each exercise's best share of its points, from 0 to 1. */
  scores: Record<string, number>;
  copies: Record<string, Copy>;
  /** The time of each piece of work that did not fit, and so is only in some browser. */
  leftOut: Record<string, number>;
}

export const emptyRecord = (): LmsRecord => ({ scores: {}, copies: {}, leftOut: {} });

const checksum = (text: string): string => hashText(text).toString(36);

/** In characters that pass unchanged through a form, an address or a script. */
export function writeRecord(record: LmsRecord): string {
  const bytes = deflateSync(strToU8(JSON.stringify(record)), { level: 9 });
  const body = btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `ensayo${FORMAT_VERSION}.${checksum(body)}.${body}`;
}

export function readRecord(text: string): LmsRecord | 'damaged' | 'newer' {
  if (text.trim() === '') return emptyRecord();
  const [, version, sum, body = ''] = /^ensayo(\d+)(?:\.(\w+)\.([\w-]+)$)?/.exec(text.trim()) ?? [];
  if (Number(version) > FORMAT_VERSION) return 'newer';
  if (sum !== checksum(body)) return 'damaged';
  try {
    const bytes = strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true);
    return { ...emptyRecord(), ...(JSON.parse(strFromU8(inflateSync(bytes))) as LmsRecord) };
  } catch {
    return 'damaged';
  }
}
