import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Tries `look` until it gives something, for a minute at most. */
export async function until(what, look) {
  let last;
  for (let turn = 0; turn < 300; turn++, await sleep(200)) {
    const found = await look().catch((error) => void (last = error));
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause: last });
}

/** Starts a WebDriver server and a browser. `command` gives the server's command line for a port. */
export async function startBrowser(command, capabilities) {
  const port = await freePort();
  const [program, ...args] = command(port);
  const server = spawn(program, args, { stdio: 'ignore', detached: true });
  await once(server, 'spawn');
  const stop = () => process.kill(-server.pid);
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  let started;
  try {
    await until(program, () => send('GET', '/status'));
    started = await send('POST', '/session', {
      capabilities: { alwaysMatch: { ...capabilities, timeouts: { script: 120_000 } } },
    });
  } catch (error) {
    stop();
    throw error;
  }
  const session = `/session/${started.sessionId}`;
  const post = (path, body = {}) => send('POST', session + path, body);
  /** Runs a function in the page, and waits for what it returns. */
  const run = (action, ...values) =>
    post('/execute/sync', { script: `return (${action})(...arguments)`, args: values });
  const find = (selector) =>
    until(selector, () => post('/element', { using: 'css selector', value: selector }));
  await post('/window/rect', { width: 1280, height: 1000 });
  return {
    version: started.capabilities.browserVersion,
    run,
    find,
    open: (url) => post('/url', { url }),
    async click(selector) {
      const element = await find(selector);
      await run((target) => target.scrollIntoView({ block: 'center' }), element);
      await post(`/element/${element[ELEMENT]}/click`);
    },
    /** Presses keys in turn. An array is a chord. */
    press(...keys) {
      const stroke = (type) => (value) => ({ type, value });
      const actions = keys.flatMap((key) => [
        ...[key].flat().map(stroke('keyDown')),
        ...[key].flat().reverse().map(stroke('keyUp')),
      ]);
      return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}
