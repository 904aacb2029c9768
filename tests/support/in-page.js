// Each of these is sent to a page as text, so none may use anything outside itself. `root` is an exercise's element.

/** Gives the exercise these files as another tab would, which serves those with no tab in the editor too. */
export function putFiles(root, files) {
  const [prefix] = JSON.parse(root.querySelector('[data-drafts]').dataset.drafts);
  for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) localStorage.removeItem(key);
  for (const [file, text] of Object.entries(files)) localStorage.setItem(prefix + file, text);
  dispatchEvent(new StorageEvent('storage', { key: prefix }));
}

/** Presses Check. Gives the report's criteria as JSON, and the page's time at the press and at the verdict. */
export async function pressCheck(root) {
  const reported = new Promise((resolve) => root.addEventListener('ensayo:report', resolve, { once: true }));
  const start = performance.now();
  root.querySelector('.ensayo-actions [data-primary]').click();
  return { criteria: JSON.stringify((await reported).detail.criteria), start, end: performance.now() };
}
