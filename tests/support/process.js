import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs a program to its end, and gives its exit code and all that it printed. */
export async function runProgram(program, args, options) {
  const child = spawn(program, args, options);
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  return { code: (await once(child, 'close'))[0], output };
}

/** Starts a command that serves, and gives the address that it prints. */
export async function startServing(args, options) {
  const child = spawn(process.execPath, args, options);
  let output = '';
  const url = await new Promise((resolve, reject) => {
    child.on('close', () => reject(new Error(output)));
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        const [address] = /http:\/\/127\.0\.0\.1:\d+\/[\w/-]*/.exec((output += text)) ?? [];
        if (address) resolve(address);
      });
    }
  });
  return { url, output: () => output, stop: () => child.kill() };
}
