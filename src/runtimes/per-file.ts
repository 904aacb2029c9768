/**
 * Returns a cache of one value for each path, valid while the file's text stays the same. A grader's files come back
 * unchanged at every check, and a learner's for each run that is drawn.
 */
export function perFile<Value>(mostFiles: number): (path: string, text: string, make: () => Value) => Value {
  const kept = new Map<string, { text: string; value: Value }>();
  return (path, text, make) => {
    const known = kept.get(path);
    if (known?.text === text) return known.value;
    if (kept.size >= mostFiles) kept.clear();
    const value = make();
    kept.set(path, { text, value });
    return value;
  };
}
