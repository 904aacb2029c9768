// How bundled libraries defer work in the sandbox. The bundler injects these; learner code never sees them.

const { setImmediate: nextTurn, setTimeout: realTimeout } = globalThis;
/** After this many tasks with no rest between them, each waits this many milliseconds. */
const [MOST_IN_A_ROW, PAUSE] = [50, 50];
let [waiting, inARow] = [0, 0];

/**
 * The sandbox's clock stands still while tasks are waiting. A component that renders again and again would stop every
 * timer, where in a browser they still fire. So such tasks come to take time, as they do on a real machine.
 */
export function setImmediate(task: () => void): void {
  let ran = false;
  const run = (): void => {
    if (ran) return;
    ran = true;
    waiting--;
    nextTurn(() => void (waiting === 0 && (inARow = 0)));
    task();
  };
  waiting++;
  if (++inARow <= MOST_IN_A_ROW) return void nextTurn(run);
  // On the clock of a world that is running, and on the sandbox's in case that world ends first.
  if (!('clock' in setTimeout)) setTimeout(run, PAUSE);
  realTimeout(run, PAUSE);
}

/** React's `act` waits for a turn with one of these. */
export class MessageChannel {
  readonly port1: { onmessage?: (event: { data: unknown }) => void } = {};
  readonly port2 = {
    postMessage: (data: unknown): void => void nextTurn(() => this.port1.onmessage?.({ data })),
  };
}
