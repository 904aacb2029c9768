import type { HandMark } from '../../../classroom/by-hand/marks-file.js';

export interface AnswerToRead {
  id: string;
  name: string;
  answer: string;
  /** A heading and a text for each question, or for each file of code. */
  parts: [heading: string, text: string][];
  /** Its valid mark, if it has one. */
  mark?: HandMark;
  /** Why its earlier mark does not count. */
  note?: string;
}

export interface CriterionToMark {
  exercise: string;
  criterion: string;
  title: string;
  maxPoints: number;
  isCode: boolean;
  rubric: { id: string; label: string; points: number }[];
  answers: AnswerToRead[];
}

/** What `marking.html` hands to its script. */
export interface MarkingData {
  criteria: CriterionToMark[];
  /** Every mark of the folder's files, so that saving loses none. */
  kept: HandMark[];
  fileName: string;
  words: Record<'unsaved' | 'saved' | 'notKept' | 'outOfRange' | 'allMarked', string>;
}
