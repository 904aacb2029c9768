import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { folded } from './names.js';
import { InputError, say } from './wording.js';

/** A CSV file that someone else made, kept so that it can be written back. */
export interface Sheet {
  file: string;
  rows: string[][];
  /** The index of the row that names the columns. */
  header: number;
  /** That row's names, folded. */
  columns: string[];
  delimiter: string;
  bom: boolean;
  lineEnd: string;
}

const SHEET_BYTES = 50_000_000;

/** The separator is the one under which a row has the columns that `isHeader` wants. Rows above that one are a title. */
export async function readSheet(
  file: string,
  isHeader: (columns: string[]) => boolean,
  wanted: string,
  lang: string,
): Promise<Sheet> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(say(lang, 'sheetBroken', { file, reason: error.code ?? '' }));
  });
  if (bytes.length > SHEET_BYTES)
    throw new InputError(`${file}: ${say(lang, 'tooLarge', { megabytes: SHEET_BYTES / 1e6 })}`);
  const text = String(bytes);
  // Written back, a misread accent would corrupt a student's name.
  if (/[\0\uFFFD]/.test(text)) throw new InputError(say(lang, 'sheetNotText', { file }));
  let broken: Error | undefined;
  for (const delimiter of [',', ';', '\t', '|']) {
    try {
      const rows = parse(text, {
        delimiter,
        bom: true,
        relax_column_count: true,
        relax_quotes: true,
        record_delimiter: ['\r\n', '\n', '\r'],
      });
      const header = rows.findIndex((row) => isHeader(row.map(folded)));
      const columns = rows[header]?.map(folded);
      if (columns)
        return {
          file,
          rows,
          header,
          columns,
          delimiter,
          bom: text.startsWith('\uFEFF'),
          lineEnd: /\r\n/.test(text) ? '\r\n' : '\n',
        };
    } catch (error) {
      broken ??= error as Error;
    }
  }
  throw new InputError(
    broken
      ? say(lang, 'sheetBroken', { file, reason: broken.message })
      : say(lang, 'noHeader', { file, columns: wanted }),
  );
}

export function writeSheet({ rows, delimiter, bom, lineEnd }: Sheet): string {
  return stringify(rows, { delimiter, bom, record_delimiter: lineEnd, quoted_match: /[\r\n]/ });
}

/** A table of ours. The mark at its start tells Excel that it is UTF-8, and no cell can be taken for a formula. */
export function writeTable(rows: readonly (readonly (string | number | undefined)[])[]): string {
  // Quoted, so that an Excel that splits on semicolons cannot start a cell in the middle of one.
  return stringify([...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: { string: (cell) => cell.replace(/(^\s+|[;\t\n]\s*)(?=[=+@-])/g, "$1'") },
  });
}

/** A number with a decimal point or comma. One such as `1,000` could be read both ways, so it is none. */
export function readNumber(cell = ''): number | undefined {
  const text = cell.trim();
  return /^\+?(\d+([.,]\d*)?|[.,]\d+)$/.test(text) && !/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)
    ? Number(text.replace(',', '.'))
    : undefined;
}

/** A spreadsheet may save the id 17 as 17.0. */
export function withoutDecimals(id: string): string {
  return id.replace(/^(\d+)[.,]0+$/, '$1');
}
