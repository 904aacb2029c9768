import type { Location } from '../../core/finding.js';
import type { Files } from '../../core/json.js';

export interface Problem extends Location {
  message: string;
  /** Whether it is a syntax error, which may be the cause of the other problems. */
  syntax: boolean;
}

export interface EditorProps {
  lang: string;
  /** Every file, in the order of the tabs. They can import each other. */
  files: Files;
  readOnly?: readonly string[];
  /** Each new object moves the cursor to that line. */
  reveal?: Location;
  /** A line to point out and bring into view, leaving the cursor and the focus where they are. */
  marked?: Location;
  /** The height, in lines. Without it, the styles around the editor decide. */
  lines?: number;
  /** The types of the packages that the files may import, by their path in `node_modules`. */
  loadTypes?: () => Promise<Files>;
  needsNode?: boolean;
  hasDom?: boolean;
  onChange: (file: string, text: string) => void;
  /** Ctrl+Enter, or Cmd+Enter. */
  onSubmit: () => void;
}
