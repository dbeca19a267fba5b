/** Cancelling a job costs its worker, so one that may be about to finish gets this long from its start. */
const GRACE_MS = 400;

/** Runs one piece of work at a time, and of those that wait only the newest. The others end as cancelled. */
export class Latest {
  private newest: object | undefined;
  private running: { controller: AbortController; since: number; ended: Promise<unknown> } | undefined;

  async run<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const turn = (this.newest = {});
    const checkTurn = (): void => {
      if (this.newest !== turn) throw new DOMException('Replaced.', 'AbortError');
    };
    if (this.running) {
      const { controller, since, ended } = this.running;
      const timer = setTimeout(() => controller.abort(), Math.max(0, since + GRACE_MS - Date.now()));
      await ended;
      clearTimeout(timer);
    }
    checkTurn();
    const controller = new AbortController();
    const result = work(controller.signal);
    this.running = { controller, since: Date.now(), ended: Promise.allSettled([result]) };
    return result.finally(checkTurn);
  }

  cancel(): void {
    this.newest = undefined;
    this.running?.controller.abort();
  }
}
