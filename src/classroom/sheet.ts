import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parse, stringify } from '../vendor/csv.js';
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
const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;

/** Reads a CSV file, trying each separator until some row satisfies `isHeader`. Rows above that one are a title. */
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
  // Written back, a misread accent would corrupt a student's name.
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new InputError(say(lang, WORKBOOK.test(file) ? 'sheetIsWorkbook' : 'sheetNotText', { file }));
  const text = String(bytes);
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

/** The cell of `row` under the first column that has one of these folded names. */
export function cellOf({ columns }: Sheet, row: readonly string[], names: readonly string[]): string {
  return row[columns.findIndex((column) => names.includes(column))]?.trim() ?? '';
}

export const hasColumn = (columns: readonly string[], names: readonly string[]): boolean =>
  columns.some((column) => names.includes(column));

/** The rows that the instructor typed under `columns`, in a file of theirs that need not exist. */
export async function readOwnRows(
  file: string,
  columns: readonly string[],
  lang: string,
  required = columns,
): Promise<{ cells: string[]; place: { file: string; row: number } }[]> {
  if (!existsSync(file)) return [];
  const isHeader = (names: string[]): boolean => required.every((name) => names.includes(name));
  const sheet = await readSheet(file, isHeader, columns.join(', '), lang);
  const isFilled = (cells: string[]): boolean => cells.some((cell) => cell.trim() !== '');
  return sheet.rows.flatMap((row, index) => {
    if (index <= sheet.header || !isFilled(row) || isHeader(row.map(folded))) return [];
    const place = { file, row: index + 1 };
    // More cells than columns: a decimal comma or a comma in a text has shifted them.
    if (isFilled(row.slice(sheet.columns.length))) throw new InputError(say(lang, 'shiftedRow', place));
    return [
      {
        cells: columns.map((name) =>
          cellOf(sheet, row, [name, name.replace('_', ' '), name.replace('_', '-')]).normalize(),
        ),
        place,
      },
    ];
  });
}

type Rows = readonly (readonly (string | number | undefined)[])[];

/** Rows as CSV, escaped so that a spreadsheet takes no cell for a formula. */
export function writeRows(rows: Rows): string {
  // Quoted, so that an Excel that splits on semicolons cannot start a cell in the middle of one.
  return stringify([...rows], {
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: { string: (cell) => cell.replace(/(^\s+|[;\t\n]\s*)(?=[=+@-])/g, "$1'") },
  });
}

/** A whole CSV file. Its byte order mark tells Excel that it is UTF-8. */
export const writeTable = (rows: Rows): string => `\uFEFF${writeRows(rows)}`;

/** A cell copied from a table of ours, without the apostrophes that kept it from being a formula. */
export const unescaped = (cell: string): string => cell.replace(/((?:^|[;\t\n])\s*)'(?=[=+@-])/g, '$1');

/** A number with a decimal point or comma. `1,000` is ambiguous and gives `undefined`, while `1,000.00` is read. */
export function readNumber(cell = ''): number | undefined {
  const grouped = /^([1-9]\d{0,2}([.,\s])\d{3}(?:\2\d{3})*)(?!\2)[.,](\d+)$/.exec(cell.trim());
  const text = grouped ? `${grouped[1]?.replace(/\D/g, '')}.${grouped[3]}` : cell.trim();
  return /^\+?(\d+([.,]\d*)?|[.,]\d+)$/.test(text) && !/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)
    ? Number(text.replace(',', '.'))
    : undefined;
}

/** A spreadsheet may save the id 17 as 17.0. */
export function withoutDecimals(id: string): string {
  return id.replace(/^(\d+)[.,]0+$/, '$1');
}
