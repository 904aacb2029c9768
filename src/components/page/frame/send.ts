import type { FromFrame, Remark } from '../protocol.js';

/** The lesson's window, two frames up. It is read at once, since the page may declare a `parent` of its own. */
export const workbench = parent.parent;

const MOST_REMARKS = 50;
let remarks = 0;

export function send(message: FromFrame): void {
  workbench.postMessage(message, '*');
}

export function remark(kind: Remark, name?: string, stack = new Error().stack): void {
  if (remarks++ < MOST_REMARKS) send({ type: 'remark', remark: kind, name, stack });
}
