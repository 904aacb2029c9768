export interface Student {
  id: string;
  name: string;
}

/** Something that a stage could not be sure of. Each mark that it could change is withheld. */
export interface Doubt {
  reason: string;
  /** The flag or the line that settles it. */
  remedy: string;
  /** The inputs that it is about. */
  paths: string[];
  students: Student[];
  /** Other students whose work it may be. Their mark is withheld only for an exercise that they did not hand in. */
  ifMissing?: Student[];
  /** The exercises that it concerns. Absent if it could concern any. */
  exercises?: string[];
  /** It withholds only the marks of work that was handed in, since it is not about anyone's files. */
  onlyHandedIn?: boolean;
}

/** What became of one input. */
export interface InputRecord {
  path: string;
  student?: string;
  exercise?: string;
  /** `doubt` may cost someone a mark, so the instructor should look at it. */
  outcome: 'graded' | 'ignored' | 'doubt';
  reason: string;
}

export const labelOf = ({ id, name }: Student): string => (id === name ? name : `${name} (${id})`);

/** The first few of a list that may be as long as the class. */
export function firstFew(items: readonly string[], count = 5): string {
  return [...items.slice(0, count), ...(items.length > count ? ['…'] : [])].join(', ');
}
