import type { Finding } from '../finding.js';
import { inspect } from '../inspect.js';
import type { Files } from '../json.js';
import { localize } from '../text.js';
import { diagramFile, isRecord, readStored } from './files.js';
import { meaningOf } from './flowchart/meanings.js';
import type { Choice, Question, QuestionOf } from './schema.js';
import type { AnswerByKind, Answers } from './types.js';

/** Why a question cannot go to the grader. */
export class Unusable {
  constructor(
    readonly status: 'unanswered' | 'failed',
    readonly finding: Finding,
  ) {}
}

export interface ReadAnswers {
  answers: Answers;
  /** By question id. */
  unusable: Map<string, Unusable>;
}

const isBlank = (value: unknown): boolean => value === undefined || value === null || value === '';

/** Checks one stored answer against its question. Each method throws an `Unusable` where they do not fit. */
class Reader {
  constructor(
    private readonly question: Question,
    private readonly lang: string,
  ) {}

  async read(stored: unknown, files: Files): Promise<Answers[string]> {
    const { question } = this;
    if (question.kind === 'flowchart') return this.flowchart(question, stored, files);
    if (isBlank(stored)) this.refuseAsBlank();
    switch (question.kind) {
      case 'classify':
        return this.each(question.items, stored, (value) => this.one(question.options, value));
      case 'choose': {
        const picked = this.some(question.options, stored);
        return question.multiple || picked.length === 1 ? picked : this.refuseAsNot(stored, 'one');
      }
      case 'place':
        return this.some(question.steps.slice(0, -1), stored);
      case 'predict': {
        const { case: chosen, values = {} } = this.record(stored);
        if (isBlank(chosen)) this.refuseAsBlank();
        const numbers = this.each(question.quantities, values, (value) => this.number(value));
        return { case: this.one(question.cases, chosen), values: numbers };
      }
      case 'prose': {
        const { text, ticked } = this.record(stored);
        if (typeof text !== 'string' || text.trim() === '') this.refuseAsBlank();
        const ticks = Array.isArray(ticked) ? ticked : [];
        return { text, ticked: question.rubric.map(({ id }) => id).filter((id) => ticks.includes(id)) };
      }
    }
  }

  private async flowchart(
    question: QuestionOf<'flowchart'>,
    stored: unknown,
    files: Files,
  ): Promise<AnswerByKind['flowchart']> {
    const file = diagramFile(question);
    if (!files[file]?.trim()) this.refuseAsBlank();
    const parsed = await (await import('./flowchart/parse.js')).parseFlowchart(files[file]);
    if ('problem' in parsed) {
      throw new Unusable('failed', {
        key: 'ensayo.answers.in-file',
        values: { file, cause: parsed.problem },
      });
    }
    const meanings = this.record(stored ?? {});
    const nodes = parsed.chart.nodes.map((node) => {
      const meaning = meaningOf(meanings, node);
      if (!isBlank(meaning)) return { ...node, meaning: this.one(question.meanings, meaning) };
      return node.shape === 'group' ? node : this.refuse('unanswered', 'no-meaning', { item: node.label });
    });
    return { ...parsed.chart, nodes };
  }

  private each<Value>(
    items: Choice[],
    stored: unknown,
    read: (value: unknown) => Value,
  ): Record<string, Value> {
    const given = new Map(
      Object.entries(this.record(stored)).map(([id, value]) => [id.toLowerCase(), value]),
    );
    const entries = items.map(({ id, label }) => {
      if (isBlank(given.get(id)))
        this.refuse('unanswered', 'incomplete', { item: localize(label, this.lang) });
      return [id, read(given.get(id))] as const;
    });
    return Object.fromEntries(entries);
  }

  private some(choices: Choice[], stored: unknown): string[] {
    const picked = new Set([stored].flat().map((value) => this.one(choices, value)));
    return picked.size > 0 ? [...picked] : this.refuseAsBlank();
  }

  private one(choices: Choice[], value: unknown): string {
    const ids = choices.map(({ id }) => id);
    const id = ['string', 'number'].includes(typeof value) ? String(value).trim().toLowerCase() : '';
    if (ids.includes(id)) return id;
    return this.refuse('failed', 'no-such-option', { value: inspect(value, 60), ids: ids.join(', ') });
  }

  private number(value: unknown): number {
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    return Number.isFinite(number) ? (number as number) : this.refuseAsNot(value, 'number');
  }

  private record(value: unknown): Record<string, unknown> {
    return isRecord(value) ? value : this.refuseAsNot(value, 'object');
  }

  private refuseAsNot(value: unknown, wanted: 'one' | 'number' | 'object'): never {
    this.refuse('failed', `not-${wanted}`, { value: inspect(value, 60) });
  }

  private refuseAsBlank(): never {
    this.refuse('unanswered', 'missing');
  }

  private refuse(status: Unusable['status'], key: string, values: Finding['values'] = {}): never {
    const question = localize(this.question.title, this.lang);
    throw new Unusable(status, { key: `ensayo.answers.${key}`, values: { ...values, question } });
  }
}

/** Reads a submission's answers, so that a grader need only judge them. */
export async function readAnswers(
  questions: readonly Question[],
  files: Files,
  lang: string,
): Promise<ReadAnswers> {
  const file = readStored(files);
  const read: ReadAnswers = { answers: {}, unusable: new Map() };
  for (const question of questions) {
    try {
      if ('problem' in file) throw new Unusable('failed', file.problem);
      const stored = Object.hasOwn(file.stored, question.id) ? file.stored[question.id] : undefined;
      read.answers[question.id] = await new Reader(question, lang).read(stored, files);
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      read.unusable.set(question.id, error);
    }
  }
  return read;
}
