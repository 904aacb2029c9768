import { type Command, Option } from 'commander';
import { tell } from '../../core/author-language.js';
import {
  DEFAULT_MAX_TOKENS,
  DEFAULT_TIMEOUT,
  MOST_TOKENS,
  REASONING_EFFORTS,
} from '../../real-model/endpoint.js';
import { CRASHES, DEFAULT_CALLS, FAULTS, MOST_CALLS } from '../../real-model/protocol.js';
import { UsageError } from '../usage-error.js';

export const KEY_VARIABLE = 'ENSAYO_MODEL_KEY';

interface Helpers {
  integer(least: number, most: number): (text: string) => number;
  seed(): Option;
  finish(exitCode: number): void;
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** The options for a key exist only to be refused: Commander would print an unknown option back, with its value. */
function refuseKey(): never {
  throw new UsageError(
    tell({
      es: `La clave no va en los argumentos, que otros programas y el historial pueden ver. Ponla en la variable ${KEY_VARIABLE}.`,
      en: `The key does not go in the arguments, which other programs and your history can see. Put it in the variable ${KEY_VARIABLE}.`,
    }),
  );
}

/** Adds `model` and `replay`. */
export function declareModelCommands(program: Command, { integer, seed, finish }: Helpers): void {
  const declare = (name: string, description: string): Command =>
    program
      .command(name)
      .description(`${description}; exit 0 the code returned, 1 it did not, 2 wrong usage or a fault of ours`)
      .argument('<exercise>', "the exercise's id")
      .argument('<path>', 'the code, as for grade')
      .option(
        '--fault <call>',
        `NAME#N:KIND fails that call: ${FAULTS.join(', ')}; may be repeated`,
        repeated,
      )
      .option(
        '--crash <call>',
        `NAME#N:WHEN crashes ${CRASHES.join(' or ')} its effect; may be repeated`,
        repeated,
      )
      .option('--html <file>', 'also write the timeline as a page')
      .addOption(new Option('--key [key]').hideHelp().argParser(refuseKey))
      .addOption(new Option('--api-key [key]').hideHelp().argParser(refuseKey));

  declare('model', `run code against a real model, ungraded, with the key in ${KEY_VARIABLE}`)
    .requiredOption('--url <address>', 'an OpenAI-compatible API; it usually ends in /v1')
    .requiredOption('--model <name>', "the model's name there")
    .option('--save <file>', 'write the recording')
    .addOption(
      new Option('--from <file>', 'ask only for what this recording lacks').conflicts(['criterion', 'seed']),
    )
    .option('--criterion <id>', 'whose scenario to play (default: the first that calls the model)')
    .addOption(seed())
    .option('--max-calls <n>', 'the most calls to send', integer(1, MOST_CALLS), DEFAULT_CALLS)
    .option('--max-tokens <n>', 'the most tokens in one reply', integer(1, MOST_TOKENS), DEFAULT_MAX_TOKENS)
    .option('--timeout <seconds>', 'for one call', integer(1, 3600), DEFAULT_TIMEOUT / 1000)
    .addOption(
      new Option('--reasoning-effort <effort>', "default: the server's own").choices(REASONING_EFFORTS),
    )
    .action(async (id: string, path: string, _: unknown, command: Command) => {
      finish(await (await import('./commands.js')).modelCommand(id, path, command.optsWithGlobals()));
    });
  declare('replay', "run code on a model's recorded replies, offline")
    .argument('<recording>', 'a file from model --save, or from the workspace')
    .action(async (id: string, path: string, file: string, _: unknown, command: Command) => {
      finish(await (await import('./commands.js')).replayCommand(id, path, file, command.optsWithGlobals()));
    });
}
