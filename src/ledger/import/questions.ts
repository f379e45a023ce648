import { keyOf } from "../../core/names";

/** Something that the material leaves open. One answer holds for all its rows. */
export interface Question {
  readonly id: string;
  readonly label: string;
  readonly options: readonly string[];
  /** The GM's, or else the proposal. With neither, the rows that need it are held up. */
  readonly answer?: string;
  /** Whether it is only what one word of the material means. */
  readonly isWord: boolean;
}

/** Gathers the questions that come up while material is read, and gives each one's answer so far. */
export class Questions {
  private readonly byId = new Map<string, Question>();

  /** @param given The GM's answers, by `Question.id`. */
  constructor(private readonly given: Readonly<Record<string, string>> = {}) {}

  get asked(): Question[] {
    return [...this.byId.values()];
  }

  ask<Option extends string>(label: string, options: readonly Option[], proposal: NoInfer<Option>): Option;
  ask(label: string, options: readonly string[], proposal?: string): string | undefined;
  ask(label: string, options: readonly string[], proposal?: string): string | undefined {
    return this.answerTo({ id: label, label, options, answer: proposal, isWord: false });
  }

  /** @param where A column, or "the map". */
  match(word: string, where: string, options: readonly string[], proposal?: string): string | undefined {
    const id = `${keyOf(word)} in ${where}`;
    return this.answerTo({ id, label: `“${word}” in ${where}`, options, answer: proposal, isWord: true });
  }

  private answerTo(question: Question): string | undefined {
    const { id, options, answer } = question;
    if (!this.byId.has(id))
      this.byId.set(id, { ...question, answer: options.find((option) => option === this.given[id]) ?? answer });
    return this.byId.get(id)?.answer;
  }
}
