import { type JSValueHandle, QuickJS, type QuickJSOptions, type Snapshot } from 'quickjs-wasi';
import type { Job, RuntimeEvent } from '../../core/runtime.js';
import { testTimeout } from '../../core/supervise.js';
import { compile } from './compiler.js';
import type { Complete } from './downloads.js';
import { Driver } from './driver.js';
import guestSource from './guest-source.js';
import type { GuestJob } from './protocol.js';

export interface Binaries {
  quickjs: WebAssembly.Module;
  structuredClone: WebAssembly.Module;
  encoding: WebAssembly.Module;
}

// From 224 kB a browser's own stack overflows first, and verdicts would differ from the command's.
const STACK_BYTES = 160 * 1024;
const MEGABYTE = 1024 * 1024;

function engineOptions({ quickjs, structuredClone, encoding }: Binaries): QuickJSOptions {
  return {
    wasm: quickjs,
    extensions: [
      { name: 'structured-clone', wasm: structuredClone },
      { name: 'encoding', wasm: encoding },
    ],
    maxStackSize: STACK_BYTES,
    timezoneOffset: 0,
    // The engine's own clock stands still, so no code can find the real time.
    wasi: (memory) => ({
      // The engine gets no randomness, so its state after booting is the same in the build and in a page.
      random_get: () => 0,
      clock_time_get(_clock: number, _precision: bigint, result: number): number {
        new DataView(memory.buffer).setBigUint64(result, 0n, true);
        return 0;
      },
    }),
  };
}

/** QuickJS with the harness loaded and the built-ins frozen. */
export interface Booted {
  snapshot: Snapshot;
  apiToken: number;
}

export async function boot(binaries: Binaries): Promise<Booted> {
  const vm = await QuickJS.create(engineOptions(binaries));
  let apiToken = 0;
  const host = vm.newObject();
  const ready = (api: JSValueHandle): JSValueHandle => {
    apiToken = vm.exportHandle(api.dup());
    return vm.undefined;
  };
  host.setProp('ready', vm.newFunction('ready', ready));
  for (const name of ['emit', 'compile'])
    host.setProp(
      name,
      vm.newFunction(name, () => vm.undefined),
    );
  vm.global.setProp('ensayoHost', host);
  vm.evalCode(guestSource, 'ensayo');
  const snapshot = vm.snapshot();
  vm.dispose();
  return { snapshot, apiToken };
}

/** Runs each job in a fresh copy of the booted engine. */
export class Sandbox {
  /** The last parts and packages, and the engine with them loaded. */
  private loaded: { scripts: string[]; snapshot: Snapshot } | undefined;

  private readonly options: QuickJSOptions;

  constructor(
    binaries: Binaries,
    private readonly booted: Booted,
  ) {
    this.options = engineOptions(binaries);
  }

  /** Parts and packages load once, outside any world and any budget. */
  private async snapshotFor({ program, parts, packages }: Complete): Promise<Snapshot> {
    if (program.dependencies.node)
      throw new Error('This exercise needs Node, which the embedded runtime is not.');
    const scripts = [...parts.map(({ script }) => script), packages ?? ''];
    if (scripts.every((script) => !script)) return this.booted.snapshot;
    if (
      this.loaded?.scripts.length === scripts.length &&
      this.loaded.scripts.every((script, index) => script === scripts[index])
    )
      return this.loaded.snapshot;
    const vm = await QuickJS.restore(this.booted.snapshot, this.options);
    const load = (method: string, script: string, result: string): void => {
      const api = vm.importHandle(this.booted.apiToken);
      const code = `(function (harnessGlobal) { 'use strict'; ${script}\nreturn ${result}; })`;
      const value = vm.callFunction(
        vm.evalCode(code, 'libraries'),
        vm.undefined,
        api.getProp('harnessGlobal'),
      );
      vm.callFunction(api.getProp(method), vm.undefined, value);
    };
    try {
      vm.registerHostCallback('emit', () => vm.undefined);
      for (const { script, takenBy } of parts) load(takenBy, script, 'part');
      if (packages) load('addLibraries', packages, 'libraries.default');
      this.loaded = { scripts, snapshot: vm.snapshot() };
      return this.loaded.snapshot;
    } catch (cause) {
      throw new Error(
        `A package does not load in the embedded runtime, so the manifest needs "webcontainer: required". ${String(cause)}`,
        { cause },
      );
    } finally {
      vm.dispose();
    }
  }

  /** Runs a job to its end. Resolves to the bytes of memory that it took. */
  async run(job: Job, complete: Complete, emit: (event: RuntimeEvent) => void): Promise<number> {
    const { program: _written, ...rest } = job;
    const { program } = complete;
    const driver = new Driver(program);
    const vm = await QuickJS.restore(await this.snapshotFor(complete), {
      ...this.options,
      memoryLimit: program.budget.memory * MEGABYTE,
      interruptHandler: driver.poll,
      onUnhandledRejection: driver.onRejection,
    });
    vm.registerHostCallback('emit', (json) => {
      const event = JSON.parse(json.toString()) as RuntimeEvent;
      if (event.type === 'started' || event.type === 'progress') driver.meter.startRun();
      if (!driver.stopped) emit(event);
      return vm.undefined;
    });
    vm.registerHostCallback('compile', (path, trusted) => {
      const source = program.files[path.toString()] ?? '';
      return compile(vm, path.toString(), source, trusted.toBoolean(), program.dependencies.jsx);
    });

    // Most jobs then end before their first garbage collection, which would walk the whole harness.
    vm.gcThreshold += (program.budget.memory * MEGABYTE) / 8;
    emit({ type: 'ready' });
    const guestJob: GuestJob = {
      ...rest,
      paths: Object.keys(program.files),
      learnerFolder: program.learnerFolder,
      declared: program.dependencies.imports,
      timeout: testTimeout(program.budget),
      testFiles: program.testFiles,
      variant: program.variant,
    };
    const finding = driver.drive(vm, vm.importHandle(this.booted.apiToken), guestJob);
    if (finding) emit({ type: 'halted', status: 'failed', finding });
    const bytes = vm._getMemory().buffer.byteLength;
    if (!finding && job.kind === 'grade' && job.measures)
      emit({ type: 'spent', spent: { steps: driver.meter.needed, memory: bytes / MEGABYTE } });
    vm.dispose();
    return bytes;
  }
}
