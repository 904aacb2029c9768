// The simulator moves its clock in a `setImmediate`, trusting that the code has by then done all that it can.
// On a Node where that does not hold, right code looks stuck.

const LINKS = 200;

/** Each way in which code goes on without waiting for anything. */
const CHAINS: Record<string, () => Promise<unknown>> = {
  async await() {
    for (let link = 0; link < LINKS; link++) await (async () => Promise.resolve(link))();
  },
  'Promise.then'() {
    let chain: Promise<unknown> = Promise.resolve();
    for (let link = 0; link < LINKS; link++) chain = chain.then(() => Promise.all([Promise.resolve(link)]));
    return chain;
  },
  async queueMicrotask() {
    for (let link = 0; link < LINKS; link++) await new Promise<void>((resolve) => queueMicrotask(resolve));
  },
};

/**
 * Whether a chain ends before the next `setImmediate`. That one is requested before the chain starts, and from inside
 * another, as the simulator's are.
 */
function endsWithinTurn(chain: () => Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) =>
    setImmediate(() => {
      let ended = false;
      setImmediate(() => resolve(ended));
      void chain().then(() => (ended = true));
    }),
  );
}

/** The kinds of promise chain that `setImmediate` overtakes on this Node. There should be none. */
export async function overtakenChains(): Promise<string[]> {
  const overtaken: string[] = [];
  for (const [name, chain] of Object.entries(CHAINS))
    if (!(await endsWithinTurn(chain))) overtaken.push(name);
  return overtaken;
}
