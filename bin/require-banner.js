// Plain JavaScript, since both the command and the scripts that build it bundle code for Node.

/** The first line of an ES module bundle, which gives `require` to the CommonJS packages in it. */
export const REQUIRE_BANNER =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";
