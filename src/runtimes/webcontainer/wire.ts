// Events are sent as lines on the process's terminal, which is its only output.
import type { FromProcess } from '../process-runtime.js';

export const JOB_FILE = 'ensayo-job.json';

/** ASCII only: the client decodes each chunk by itself, and would break a character that two chunks share. */
export function toLine(mark: string, message: FromProcess): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `\n${mark}${JSON.stringify(message).replace(/[^ -~]/g, escape)}\n`;
}

/** Gives a function that takes the output chunk by chunk. Lines without `mark` are someone else's. */
export function lineReader(
  mark: string,
  onMessage: (message: FromProcess) => void,
  onOther: (line: string) => void,
): (chunk: string) => void {
  let unfinished = '';
  return (chunk) => {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      const start = line.indexOf(mark);
      if (start >= 0)
        onMessage(JSON.parse(line.slice(start + mark.length, line.lastIndexOf('}') + 1)) as FromProcess);
      else if (line.trim() !== '') onOther(line.trimEnd());
    }
  };
}
