import * as z from 'zod';
import { tell } from '../author-language.js';
import { textSchema } from '../text-schema.js';

// An id is also a file's name, and a key of answers.json.
const idSchema = z.string().regex(/^[a-z0-9][a-z0-9-]*$/, {
  error: () =>
    tell({ es: 'usa minúsculas, cifras y guiones', en: 'use lower-case letters, digits and hyphens' }),
});

const choicesSchema = z
  .array(z.strictObject({ id: idSchema, label: textSchema }))
  .min(1)
  .refine((choices) => new Set(choices.map(({ id }) => id)).size === choices.length, {
    error: () => tell({ es: 'hay un id repetido', en: 'an id is repeated' }),
  });

const common = {
  id: idSchema,
  title: textSchema,
  prompt: textSchema.describe('Plain text, with code between backticks.'),
  criterion: z.string().optional().describe("The criterion that judges it. Default: the question's id."),
};

const idsSchema = z.union([z.string(), z.array(z.string()).min(1)]);

// An editor sees the manifest before a variant's number has taken the placeholder's place.
const quantitySchema = z.number().meta({ type: ['number', 'string'], pattern: '^\\{\\w+\\}$' });

const feedback = z
  .record(z.string(), textSchema)
  .optional()
  .describe('What to say of a wrong choice, by its id.');

/** A question's common fields, with the `answer` and `feedback` that let it be judged with no suite. */
function keyed<Answer extends z.ZodType>(
  answer: Answer,
): typeof common & { answer: z.ZodOptional<Answer>; feedback: typeof feedback } {
  const description = 'The right answer. Without it, a suite judges the question.';
  return { ...common, answer: answer.optional().describe(description), feedback };
}

/** One entry of a manifest's `questions`. */
export const questionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...common, kind: z.literal('flowchart'), meanings: choicesSchema }),
  z.strictObject({
    ...keyed(z.record(z.string(), idsSchema)),
    kind: z.literal('classify'),
    items: choicesSchema,
    options: choicesSchema,
  }),
  z.strictObject({
    ...keyed(idsSchema),
    kind: z.literal('choose'),
    options: choicesSchema,
    multiple: z.boolean().default(false),
  }),
  z.strictObject({
    ...keyed(idsSchema),
    kind: z.literal('place'),
    steps: choicesSchema.min(2),
    marker: textSchema,
  }),
  z.strictObject({
    ...keyed(z.strictObject({ case: z.string(), values: z.record(z.string(), quantitySchema) })),
    kind: z.literal('predict'),
    cases: choicesSchema,
    quantities: choicesSchema,
  }),
  z.strictObject({ ...common, kind: z.literal('prose'), rubric: choicesSchema.default([]) }),
]);

export type Question = z.infer<typeof questionSchema>;
export type QuestionOf<Kind> = Extract<Question, { kind: Kind }>;
export type Choice = z.infer<typeof choicesSchema>[number];
