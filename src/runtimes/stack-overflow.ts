/** Whether the host's own stack ran out. Firefox has an error of its own for that. */
export function isStackOverflow(error: unknown): boolean {
  return /^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(String(error));
}
