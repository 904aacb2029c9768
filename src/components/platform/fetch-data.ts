import { downloaded, DownloadError } from './download-error.js';
import { FILE_GONE } from './retry.js';

/** Fetches a file of `ensayo/<kind>/`. Its name has a hash of its contents, so a grader never judges another release's lesson. */
export async function fetchData<Value>(base: string, kind: string, file: string): Promise<Value> {
  const url = `${base}ensayo/${kind}/${encodeURIComponent(file)}.json`;
  const response = await downloaded(fetch(url));
  if (response.status === 404) dispatchEvent(new Event(FILE_GONE));
  if (!response.ok) throw new DownloadError(`${url}: HTTP ${response.status}`);
  return downloaded(response.json() as Promise<Value>);
}
