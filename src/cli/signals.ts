const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let held: AbortSignal | undefined;

/**
 * Ctrl-C and its like abort the work, and end the process only once the work has tidied up. Node drops a signal that
 * comes just as its listener goes, so put one hold around many short ones.
 */
export async function holdingSignals(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  if (held) return work(held);
  const controller = new AbortController();
  const { signal } = controller;
  const onSignal = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of SIGNALS) process.on(name, onSignal);
  held = signal;
  try {
    await work(signal);
  } finally {
    held = undefined;
    for (const name of SIGNALS) process.off(name, onSignal);
    if (signal.aborted) process.kill(process.pid, signal.reason as NodeJS.Signals);
  }
}
