import * as z from 'zod';
import { tell } from './author-language.js';
import { JUDGE_NAMES } from './judges/index.js';
import { questionSchema } from './questions/schema.js';
import { textSchema } from './text-schema.js';

const criterionSchema = z.strictObject({
  id: z.string().min(1).describe('The title of the top-level describe that tests it.'),
  title: textSchema.optional().describe('What the learner reads. Default: the id.'),
  points: z.number().nonnegative().optional().describe('Default: 1, or what its rubric adds up to.'),
  stretch: z.boolean().default(false).describe('An extra, outside the score.'),
  partial: z.boolean().optional().describe("Points in proportion to what passes. Default: the exercise's."),
  judge: z.enum(JUDGE_NAMES).optional().describe('Who judges it. Default: what its questions call for.'),
  rubric: z
    .array(z.strictObject({ id: z.string().min(1), label: textSchema, points: z.number().positive() }))
    .min(1)
    .optional()
    .describe('What the person who judges it looks for. It is never published.'),
  hints: z.array(textSchema).default([]).describe('Opened one at a time while it fails, the gentlest first.'),
});

const budgetSchema = z.strictObject({
  steps: z
    .number()
    .positive()
    .optional()
    .describe(
      'Millions of calls and loop turns without a wait. Default: 5, or four times what the solution needs.',
    ),
  memory: z
    .number()
    .min(16)
    .max(1024)
    .optional()
    .describe('Megabytes. Default: 64, or more for a heavy solution.'),
  seconds: z
    .number()
    .positive()
    .optional()
    .describe('Time for checking code that runs away. Default: 10, or more for a heavy solution.'),
});

const MOST_VARIANTS = 12;

const variantsSchema = z
  .record(z.string(), z.record(z.string(), z.union([z.number(), textSchema])))
  .superRefine((variants, context) => {
    const refuse = (path: string[], es: string, en: string): void =>
      context.addIssue({ code: 'custom', path, message: tell({ es, en }) });
    const all = Object.entries(variants);
    if (all.length < 2 || all.length > MOST_VARIANTS)
      refuse(
        [],
        `debe tener de 2 a ${MOST_VARIANTS} variantes.`,
        `expected from 2 to ${MOST_VARIANTS} variants.`,
      );
    const keys = new Set(all.flatMap(([, values]) => Object.keys(values)));
    for (const [name, values] of all) {
      if (!/^[a-z][a-z0-9-]*$/.test(name))
        refuse(
          [name],
          'usa minúsculas, cifras y guiones, con una letra primero.',
          'use lower-case letters, digits and hyphens, with a letter first.',
        );
      for (const key of keys) {
        if (!Object.hasOwn(values, key))
          refuse(
            [name],
            `le falta "${key}", que otra variante tiene.`,
            `lacks "${key}", which another variant has.`,
          );
        else if (!/^[a-z]\w*$/i.test(key))
          refuse(
            [name, key],
            'usa letras sin tilde, cifras y "_", con una letra primero.',
            'use letters, digits and "_", with a letter first.',
          );
      }
    }
  })
  .describe(
    "Named sets of values, of which each student gets one. They fill the task's and the questions' {placeholders}.",
  );

/** The part of a manifest that is read first, since the rest depends on it. */
export const variantListSchema = z.object({ variants: variantsSchema });

/** `exercises/<id>/exercise.yaml` */
export const manifestSchema = z.strictObject({
  formatVersion: z.literal(1).default(1),
  title: textSchema,
  task: textSchema.optional().describe('Markdown, shown above the editor.'),
  main: z.string().optional().describe("The main code file. Default: the starter's first editable one."),
  readOnly: z.array(z.string()).default([]).describe('Files of starter/ that the learner cannot change.'),
  addFiles: z
    .union([z.boolean(), z.strictObject({ max: z.int().min(1).max(50) })], {
      error: () =>
        tell({
          es: 'debe ser true, false o { max: N }, con N de 1 a 50',
          en: 'expected true, false or { max: N }, with N from 1 to 50',
        }),
    })
    .optional()
    .describe('Let the learner add, rename and delete files of their own: 20, or `max`.'),
  criteria: z
    .array(criterionSchema)
    .min(1)
    .optional()
    .describe('Default: one point for each top-level describe or test.'),
  partial: z
    .boolean()
    .optional()
    .describe("Every criterion earns points in proportion to the tests, or a question's items, that pass."),
  typecheck: z
    .boolean()
    .default(false)
    .describe('Add the criterion "compiles", and let a type error inside a test fail that test.'),
  questions: z.array(questionSchema).default([]).describe('The design half, shown above the editor.'),
  variants: variantsSchema.optional(),
  pictures: z.boolean().default(false).describe('Offer to run the code on real images.'),
  budget: budgetSchema.prefault({}),
  dependencies: z
    .array(z.string().min(1))
    .default([])
    .describe(
      "What the code may import: packages of the course's package.json, their subpaths, or ensayo/sim.",
    ),
  environment: z.enum(['dom']).optional().describe('With dom, the code and the suites get a document.'),
  jsx: z
    .enum(['react', 'preact'])
    .optional()
    .describe('Whose JSX the .tsx files hold. The code may import it.'),
  preview: z
    .boolean()
    .optional()
    .describe("Show the learner's page. Default: true with a DOM, or an index.html in starter/."),
  webcontainer: z
    .enum(['optional', 'default', 'required'])
    .optional()
    .describe("Default: the course's setting. With required here, the code may use Node's own modules."),
  publishSolution: z
    .boolean()
    .optional()
    .describe("Offer the solution in the site. Default: the course's setting."),
});

/** `examples/<world>/example.yaml` */
export const exampleSchema = manifestSchema.pick({
  formatVersion: true,
  budget: true,
  dependencies: true,
  environment: true,
  jsx: true,
});

/** `graders/<id>/harmless.yaml`: why each change that survives `check --mutate` is still a right answer. */
export const harmlessSchema = z.record(z.string(), z.string().min(1));

const CUT_PLACEHOLDER = /\{\w+\|[^}]*$/;

const messageSchema = textSchema.refine(
  (text) =>
    !(typeof text === 'string' ? [text] : Object.values(text)).some((one) => CUT_PLACEHOLDER.test(one)),
  {
    error: () =>
      tell({
        es: 'hay un {marcador} sin cerrar. YAML lee " #" como el inicio de un comentario, así que pon el texto entre comillas.',
        en: 'a {placeholder} is not closed. YAML reads " #" as the start of a comment, so put the text in quotes.',
      }),
  },
);

/** `graders/<id>/feedback.yaml` */
export const feedbackSchema = z.strictObject({
  messages: z.record(z.string(), messageSchema).default({}).describe("A text for each key of the grader's."),
  mistakes: z.record(z.string(), textSchema).default({}).describe('What to say of each known mistake.'),
});

const idsSchema = z.union([z.string().transform((id) => [id]), z.array(z.string())], {
  error: () =>
    tell({
      es: 'debe ser el id de un criterio, o una lista de ellos',
      en: "expected a criterion's id, or a list of them",
    }),
});

/** `expect.yaml`, in the folder of a right or wrong answer. */
export const expectationSchema = z.strictObject({
  fails: idsSchema
    .default([])
    .describe('For a wrong answer, the criteria it must fail; for a right one, the stretch ones it misses.'),
  mistake: z.string().optional().describe('The known mistake that the feedback must name.'),
  hidden: z.boolean().optional().describe('Whether only the hidden tests catch it.'),
});

const mistakeSchema = z.strictObject({
  fails: idsSchema.describe('The criteria that it must fail.'),
  hidden: expectationSchema.shape.hidden,
  from: z.string().default('solution').describe('The answer to change: solution, or right/NAME.'),
  edit: z
    .union(
      [
        z.string(),
        z.record(z.string(), z.string()).refine((files) => Object.keys(files).length > 0, {
          error: () => tell({ es: 'no nombra ningún archivo.', en: 'names no file.' }),
        }),
      ],
      {
        error: () =>
          tell({
            es: 'debe ser un bloque de texto, que empieza con "|", o un bloque así por cada archivo',
            en: 'expected a block of text, which begins with "|", or one such block for each file',
          }),
      },
    )
    .optional()
    .describe('Lines to remove (-), add (+) and keep (=) in the main file, or the same by file name.'),
  answers: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('The answers that differ, by question id. null removes one.'),
  mistake: z
    .string()
    .optional()
    .describe("The mistake that the feedback must name. Default: this entry's name, if it has a message."),
  message: textSchema.optional().describe('What to tell a learner whose feedback names the mistake.'),
});

/** `graders/<id>/mistakes.yaml` */
export const mistakesSchema = z.strictObject({
  formatVersion: z.literal(1).default(1),
  mistakes: z.record(z.string(), mistakeSchema).default({}).describe('Wrong answers, by name.'),
});

/** `exercises/<id>/comments.yaml`, `examples/<name>/comments.yaml` */
export const commentsSchema = z.strictObject({
  formatVersion: z.literal(1).default(1),
  comments: z
    .array(textSchema)
    .default([])
    .describe('Each comment of the code, in every language, its own included.'),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Mistake = z.infer<typeof mistakeSchema>;
export type Expectation = z.infer<typeof expectationSchema>;
