/** Which course a page belongs to. */
export interface CoursePlace {
  /** From `course.yaml`; it may be empty. */
  id: string;
  /** The course's path, which starts and ends with a slash. */
  base: string;
  /** The namespace of its saved work. It has no language in it, so every language shares the work. */
  scope: string;
}
