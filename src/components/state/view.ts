import type { Exercise } from '../../core/exercise.js';
import type { Answer } from '../../course/answers.js';
import type { RunSetup } from '../../core/replay.js';
import type { CoursePlace } from '../platform/course-place.js';
import type { Files } from '../../core/json.js';
import type { PageSettings } from '../../core/preview.js';
import { normalizeText } from '../../core/program.js';
import { localize, type Text } from '../../core/text.js';
import { answerFiles } from '../../core/questions/files.js';
import { withoutKey } from '../../core/questions/key.js';
import type { ContainerSettings } from '../../runtimes/webcontainer/obstacles.js';
import type { Question } from '../../core/questions/schema.js';
import type { VariantIdentity } from '../../core/variants.js';
import { starterHashOf } from './starter-hash.js';

/** What the build knows of an exercise. */
export interface Published {
  /** The name that its data is served under. */
  file: string;
  exercise: Exercise;
  /** Absent where it is withheld. */
  solution?: Files;
  /** Only under `dev`. */
  answers?: Answer[];
  taskHtml: Text;
  /** The files whose comments are translated, by language. */
  translated?: Record<string, Files>;
  types?: PublishedTypes;
  /** The name of the bundle that its preview imports from. */
  pagePackages?: string;
  /** The criteria whose run calls a model that a real one can stand in for, if there are any. */
  modelCriteria?: string[];
  /** Where it varies by student, each variant as an exercise of its own. */
  variants?: Published[];
}

/** The declarations of some packages, by their path in `node_modules`. All that import the same ones share the file. */
export interface PublishedTypes {
  file: string;
  declarations: Files;
}

/** The files and settings that go with a snippet that is shown as a page. */
export interface PublishedPage
  extends Pick<PageSettings, 'jsx'>, Pick<Published, 'file' | 'translated' | 'types' | 'pagePackages'> {
  files: Files;
}

export interface PublishedWorld {
  file: string;
  setup: RunSetup;
  translated?: Record<string, Files>;
  types?: PublishedTypes;
}

export interface ContainerOptions extends ContainerSettings {
  use: 'off' | 'optional' | 'default' | 'required';
}

export interface CriterionView {
  id: string;
  title: string;
  points: number;
  /** The points that a person gives. */
  byHand?: number;
  stretch: boolean;
  /** The gentlest first. */
  hints: string[];
}

export interface VariantView extends VariantIdentity {
  view: Pick<ExerciseView, 'file' | 'taskHtml' | 'questions' | 'criteria'>;
}

/** The part of an exercise that is in the page from the start, in one language. The grader comes later. */
export interface ExerciseView {
  id: string;
  title: string;
  taskHtml: string;
  lang: string;
  course: CoursePlace;
  file: string;
  starter: Files;
  readOnly: Files;
  addFiles?: Exercise['addFiles'];
  /** Where `starter` and `readOnly` are translated, the hash of the files as their author wrote them. */
  starterHash?: string;
  /** The editable files that have a tab in the editor, the main one first. A quiz has none. */
  tabs: string[];
  criteria: CriterionView[];
  questions: Question[];
  /** Where it varies by student, what each variant has in the place of the above. */
  variants?: VariantView[];
  /** The path of its `world.ts`, without which it has no run to draw. */
  world?: string;
  /** The criteria that the compiler alone judges, which have no run either. */
  typesOnly?: string[];
  pictures: boolean;
  modelCriteria?: string[];
  preview?: PageSettings;
  /** The name that the types of its packages and its DOM are served under, if it has any. */
  typesFile?: string;
  hasSolution: boolean;
  /** The assignments that include it along with other exercises, each with its hand-in link. */
  assignments?: { title: string; href: string }[];
  forAuthor: boolean;
  needsNode: boolean;
  hasDom?: boolean;
  webcontainer: ContainerOptions;
}

function normalized(files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, normalizeText(text)]));
}

/** `files`, each in its translation if it has one. */
export function inTranslation(files: Files, translations: Files = {}): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, translations[name] ?? text]));
}

export const hasCode = ({ tabs }: ExerciseView): boolean => tabs.length > 0;

/** The packages whose types the editor needs. */
export function editorImports({ dependencies, grader }: Exercise): string[] {
  return [...dependencies.imports, ...(grader.subject ? ['vitest'] : [])];
}

export function exerciseView(
  {
    exercise,
    file,
    solution,
    answers,
    taskHtml,
    translated,
    types,
    pagePackages,
    modelCriteria,
    variants,
  }: Published,
  lang: string,
  course: CoursePlace,
  container: ContainerOptions,
): ExerciseView {
  const written = { starter: normalized(exercise.starter), readOnly: normalized(exercise.readOnly) };
  const translations = translated?.[lang];
  const hasChoice = container.use !== 'off' && exercise.main !== '';
  return {
    id: exercise.id,
    title: localize(exercise.title, lang),
    taskHtml: localize(taskHtml, lang),
    world: exercise.grader.world,
    typesOnly: exercise.types?.typesOnly,
    lang,
    course,
    file,
    hasSolution: solution !== undefined,
    forAuthor: answers !== undefined,
    starter: inTranslation(written.starter, translations),
    readOnly: inTranslation(written.readOnly, translations),
    addFiles: exercise.addFiles,
    starterHash: translations && starterHashOf(written),
    tabs: [...new Set([exercise.main, ...Object.keys(exercise.starter)])].filter(
      (name) => exercise.main !== '' && !answerFiles(exercise).includes(name),
    ),
    questions: exercise.questions.map(withoutKey),
    variants: variants?.map((variant, index) => {
      const { file, taskHtml, questions, criteria } = exerciseView(variant, lang, course, container);
      return { ...exercise.variants![index]!, view: { file, taskHtml, questions, criteria } };
    }),
    pictures: exercise.pictures,
    modelCriteria,
    preview: exercise.preview && {
      main: exercise.main,
      jsx: exercise.dependencies.jsx,
      packages: pagePackages,
    },
    typesFile: types?.file,
    needsNode: exercise.dependencies.node,
    hasDom: exercise.dependencies.dom ?? exercise.preview,
    webcontainer: {
      ...container,
      use: hasChoice || exercise.dependencies.node ? (exercise.webcontainer ?? container.use) : 'off',
    },
    criteria: exercise.criteria.map(({ id, title, points, byHand, stretch, hints = [] }) => ({
      id,
      title: localize(title, lang),
      points,
      byHand,
      stretch,
      hints: hints.map((hint) => localize(hint, lang)),
    })),
  };
}
