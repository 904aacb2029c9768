export interface Lesson {
  /** From the language's root, such as `lessons/first/`. */
  path: string;
  title: string;
  description: string;
  /** The folder of `lessons/` that it is in, or nothing. */
  module: string;
  /** False for a draft, and for a lesson that is hidden from the sidebar. */
  listed: boolean;
  exercises: string[];
}
