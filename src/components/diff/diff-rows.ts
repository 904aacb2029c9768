import { diffArrays } from '../../vendor/diff.js';

/** Past this many added and removed lines, matching is slow and tells nothing: every line counts as changed. */
const MAX_EDITS = 1000;

/** Indexes into each text's lines. A side with no line in this row has none. */
export interface DiffRow {
  left?: number;
  right?: number;
  same: boolean;
}

/** Lines up two texts side by side. Lines that differ only in indentation count as the same. */
export function diffRows(leftText: string, rightText: string): DiffRow[] {
  const split = (text: string): string[] => text.split('\n').map((line) => line.trim());
  const [leftLines, rightLines] = [split(leftText), split(rightText)];
  const rows: DiffRow[] = [];
  let [left, right, leftEnd, rightEnd] = [0, 0, 0, 0];
  const addRows = (same: boolean): void => {
    while (left < leftEnd || right < rightEnd) {
      rows.push({
        left: left < leftEnd ? left++ : undefined,
        right: right < rightEnd ? right++ : undefined,
        same,
      });
    }
  };

  for (const { added, removed, count } of diffArrays(leftLines, rightLines, { maxEditLength: MAX_EDITS }) ??
    []) {
    const same = !added && !removed;
    if (same) addRows(false);
    if (!added) leftEnd += count;
    if (!removed) rightEnd += count;
    if (same) addRows(true);
  }
  [leftEnd, rightEnd] = [leftLines.length, rightLines.length];
  addRows(false);
  return rows;
}
