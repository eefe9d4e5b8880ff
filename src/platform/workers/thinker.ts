/** Without a question, it cancels. */
export interface Request<Question> {
  readonly id: number;
  readonly question?: Question;
}

export type Reply<Answer, Progress> = { readonly id: number } & ({ answer: Answer } | { progress: Progress });

/** The one way to ask a worker. It has one question at a time, and an answer to any earlier one is dropped. */
export class Thinker<Question, Answer, Progress = never> {
  private id = 0;

  constructor(
    private readonly worker: Worker,
    failed: () => void,
  ) {
    worker.onerror = failed;
  }

  ask(question: Question, answered: (answer: Answer) => void, progressed?: (progress: Progress) => void): void {
    this.send(question);
    this.worker.onmessage = ({ data }: MessageEvent<Reply<Answer, Progress>>) => {
      if (data.id !== this.id) return;
      if ('answer' in data) answered(data.answer);
      else progressed?.(data.progress);
    };
  }

  cancel(): void {
    this.send(undefined);
  }

  dismiss(): void {
    this.cancel();
    this.worker.terminate();
  }

  private send(question: Question | undefined): void {
    this.id += 1;
    this.worker.postMessage({ id: this.id, question } satisfies Request<Question>);
  }
}
