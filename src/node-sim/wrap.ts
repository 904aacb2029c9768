import { AsyncResource } from 'node:async_hooks';
import { types } from 'node:util';
import { inspect } from '../core/inspect.js';
import type { World } from '../sim/world.js';
import { noteRunning } from './added-globals.js';
import type { RealPlan } from './calls.js';
import { refuseTypos, requireOneOf } from './names.js';
import { currentContext, lastContext, type CodeContext, runIn } from './code-context.js';
import { isObject, isService, isThenable, type Method, methodNames } from './shapes.js';
import { originalOf, standIn } from './stand-in.js';
import { NodeWorld } from './world.js';

export interface WrapOptions {
  /** The virtual milliseconds that a call takes before its real code runs. Default: 10. */
  duration?: number | ((name: string, args: unknown[]) => number);
  /** The item that a call works on: its row of the timeline, and what a fault's `lane` matches. */
  lane?(name: string, args: unknown[]): string | undefined;
  /** The full names of methods that return a promise without being declared `async`. */
  effects?: readonly string[];
}

/** Methods that have been seen to return a promise, by name and source, so that a fresh object's are known too. */
const returnsPromise = new Set<string>();
export const methodsLearned = (): number => returnsPromise.size;

/** One call to a service. `callbacks` counts the caller's functions that the service is waiting for. */
interface ServiceCall {
  context: CodeContext;
  callbacks: number;
}

const callbacksOf = new WeakMap<CodeContext, WeakMap<object, Method>>();

function signalAmong(args: unknown[]): AbortSignal | undefined {
  const signals = args.map((arg) => (isObject(arg) && 'signal' in arg ? arg.signal : arg));
  return signals.findLast((signal) => signal instanceof AbortSignal);
}

class Wrapper {
  private readonly standIns = new WeakMap<object, object>();

  constructor(
    private readonly world: NodeWorld,
    private readonly options: WrapOptions,
  ) {}

  /** `self` is the object that a function was read from. */
  wrap(name: string, target: object, self?: object, lastArgs: unknown[] = []): object {
    const methods = new Map<unknown, object>();
    let sent: Promise<unknown> | undefined;
    const get = (key: string | symbol): unknown => {
      // A query builder does nothing until it is awaited, so that is the call.
      if (['then', 'catch', 'finally'].includes(key as string) && isThenable(target)) {
        const send = (): Promise<unknown> => (sent ??= this.effect(name, lastArgs, () => target));
        return (...args: unknown[]) => (Reflect.get(Promise.prototype, key) as Method).apply(send(), args);
      }
      const member: unknown = Reflect.get(target, key);
      if (
        key === 'constructor' ||
        key === 'prototype' ||
        member === Reflect.get(Function.prototype, key, get)
      )
        return member;
      if (typeof key === 'symbol') return typeof member === 'function' ? member.bind(target) : member;
      const inner = name ? `${name}.${key}` : key;
      if (typeof member !== 'function') return this.wrapIfService(inner, member);
      if (!methods.has(member)) methods.set(member, this.wrap(inner, member, target));
      return methods.get(member);
    };
    const call = (...args: unknown[]): unknown => this.call(name, target as Method, self, args);
    return standIn(target, get, typeof target === 'function' ? call : undefined);
  }

  private wrapIfService(name: string, value: unknown, args?: unknown[]): unknown {
    if (!isService(value) || originalOf(value) !== value) return value;
    // A builder may be awaited once for each call that returns it.
    if (isThenable(value)) return this.wrap(name, value, undefined, args);
    if (!this.standIns.has(value)) this.standIns.set(value, this.wrap(name, value));
    return this.standIns.get(value);
  }

  private call(name: string, method: Method, self: object | undefined, args: unknown[]): unknown {
    const { world, options } = this;
    if (world.clock.stopped && !lastContext()?.crashed) return method.apply(self, args);
    const caller = currentContext();
    const scope = new AsyncResource('SimulatedCall');
    const invoke = (serviceCall: ServiceCall): unknown =>
      method.apply(
        self,
        args.map((arg) => this.argument(arg, name, serviceCall, caller, scope)),
      );
    const signature = `${name} ${Function.prototype.toString.call(method)}`;
    const isEffect =
      (types.isAsyncFunction(method) && !types.isGeneratorFunction(method)) ||
      self === undefined ||
      name === 'fetch' ||
      options.effects?.includes(name) ||
      world.plan.faults?.some((fault) => fault.name === name) ||
      returnsPromise.has(signature);
    if (isEffect) return this.effect(name, args, invoke);
    if (lastContext()?.crashed) return new Promise(() => undefined);

    // Only calling it shows whether it is synchronous.
    const serviceCall = { context: world.service(), callbacks: 0 };
    const result = this.serve(serviceCall, invoke);
    if (!types.isPromise(result)) return this.wrapIfService(name, result, args);
    returnsPromise.add(signature);
    this.auditEarlyCall(name, world.nextCall);
    this.waitFor(name, result, serviceCall);
    return this.effect(name, args, () => result, serviceCall);
  }

  private effect(
    name: string,
    args: unknown[],
    invoke: (serviceCall: ServiceCall) => unknown,
    begun?: ServiceCall,
  ): Promise<unknown> {
    const { duration = 10, lane } = this.options;
    const perform = async (): Promise<unknown> => {
      const serviceCall = begun ?? { context: this.world.service(), callbacks: 0 };
      const result = this.serve(serviceCall, async () => await invoke(serviceCall)) as Promise<unknown>;
      if (!begun) this.waitFor(name, result, serviceCall);
      return this.wrapIfService(name, await result);
    };
    const plan = (...given: unknown[]): RealPlan => ({
      duration: typeof duration === 'number' ? duration : duration(name, given),
      lane: lane?.(name, given) ?? (name === 'fetch' ? requestLine(given) : undefined),
      signal: signalAmong(given),
      apply: () => undefined,
      perform,
    });
    return this.world.effect(name, plan)(...args);
  }

  private serve(serviceCall: ServiceCall, code: (serviceCall: ServiceCall) => unknown): unknown {
    const caller = currentContext();
    noteRunning(serviceCall.context);
    try {
      return runIn(serviceCall.context, () => code(serviceCall));
    } finally {
      noteRunning(caller);
    }
  }

  /** The clock waits for a service, unless the service is waiting for the clock. */
  private waitFor(name: string, result: Promise<unknown>, serviceCall: ServiceCall): void {
    this.world.clock.work.addPromise(name, result, () => {
      const { usedIo, timers } = serviceCall.context;
      if (serviceCall.callbacks > 0) return 'idle';
      if (timers > 0) return usedIo ? 'quiet' : 'idle';
      return usedIo ? 'open' : 'quiet';
    });
  }

  /** A callback, such as a transaction's, is the caller's code: it gets effects, and dies with its process. */
  private argument(
    arg: unknown,
    name: string,
    serviceCall: ServiceCall,
    caller: CodeContext | undefined,
    scope: AsyncResource,
  ): unknown {
    // A function with a prototype may be a class, which the service knows by identity.
    if (typeof arg !== 'function' || 'prototype' in arg || !caller || originalOf(arg) !== arg)
      return originalOf(arg);
    const known = callbacksOf.get(caller) ?? new WeakMap<object, Method>();
    const callback = (...given: unknown[]): unknown => {
      if (caller.crashed) return undefined;
      const wrapped = given.map((value) => this.wrapIfService(name, value));
      const result: unknown = scope.runInAsyncScope(arg as Method, undefined, ...wrapped);
      if (!types.isPromise(result)) return result;
      serviceCall.callbacks++;
      let drop = (): void => undefined;
      return new Promise((resolve, reject) => {
        caller.onCrash.add((drop = () => reject(new Error('The process that made this call has crashed.'))));
        result.then(resolve, reject);
      }).finally(() => (serviceCall.callbacks--, caller.onCrash.delete(drop)));
    };
    // A listener must be the same function when it is removed.
    if (types.isAsyncFunction(arg) && !/\.(on|once|off|(add|remove)\w*Listener)$/.test(name)) return callback;
    callbacksOf.set(caller, known);
    if (!known.has(arg)) known.set(arg, callback);
    return known.get(arg);
  }

  private auditEarlyCall(name: string, id: number): void {
    this.world.audits.push(() => {
      const call = this.world.calls.all[id];
      if (call?.status !== 'lost' || call.changed) return;
      throw new Error(
        `"${name}" returns a promise without being declared async, so it had already run when the crash should ` +
          `have prevented it. Give wrap the option { effects: ['${name}'] }.`,
      );
    });
  }
}

function requestLine([input, init]: unknown[]): string {
  const { url = String(input), method = 'GET' } = input as Partial<Request>;
  return `${(init as RequestInit | undefined)?.method ?? method} ${url.replace(/^\w+:\/\/[^/]*|[?#].*/g, '') || '/'}`;
}

/**
 * The same object or function, with each asynchronous call made an effect of the world: it takes virtual time, is
 * recorded, and can fail or be crashed. Effects are named by their path, as in `db.users.insert`. With an empty
 * `name`, each key of `target` is a service of its own.
 */
export function wrap<Target extends object>(
  world: World,
  name: string,
  target: Target,
  options: WrapOptions = {},
): Target {
  if (!(world instanceof NodeWorld))
    throw new TypeError('wrap takes a world made with new World(), outside Trials.');
  if (typeof name !== 'string' || Object(target) !== target)
    throw new TypeError(
      `wrap takes a world, a name and an object or a function, not ${inspect([name, target])}.`,
    );
  if (types.isPromise(target))
    throw new TypeError(`"${name}" is a promise. Await it, and wrap what it gives.`);
  refuseTypos('wrap', options, ['duration', 'lane', 'effects']);
  world.names.push(() => methodNames(name, target));
  world.audits.push(() => {
    for (const effect of options.effects ?? []) requireOneOf('"effects" names', effect, world.effectNames());
  });
  return new Wrapper(world, options).wrap(name, target) as Target;
}
