// An open socket is not real work by itself, since a pool keeps idle ones for good. It is work while a reply is expected on
// it.
import { AsyncResource } from 'node:async_hooks';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { ClientRequest, IncomingMessage } from 'node:http';
import { Server, Socket } from 'node:net';
import type { NodeClock } from './clock.js';
import { currentContext, type CodeContext } from './code-context.js';
import { patchMethod, type Undo } from './patch.js';
import type { Work } from './real-work.js';

type State = ReturnType<Work['state']>;

/** The connections that a world's own servers have accepted. */
const accepted = new WeakMap<NodeClock, Set<Socket>>();
const lastWrite = new WeakMap<Socket, Work>();
const fetches = new WeakMap<object, { socket?: Socket; done?: boolean }>();

/**
 * The state of a socket that expects a reply. A server in the same world may need the clock to move before it replies,
 * so then only bytes in transit are awaited.
 */
function replyState(socket: Socket | null | undefined, clock: NodeClock): State {
  if (!socket?.localPort) return 'open';
  for (const peer of accepted.get(clock) ?? []) {
    if (peer.remotePort !== socket.localPort || peer.localPort !== socket.remotePort) continue;
    const unread = (from: Socket, to: Socket): boolean => from.bytesWritten > to.bytesRead && !to.isPaused();
    return unread(socket, peer) || unread(peer, socket) ? 'open' : 'idle';
  }
  return 'open';
}

function expectReply(context: CodeContext, socket: Socket, wrote: boolean): void {
  const isOutput = !socket.readable || 'fd' in socket;
  if (wrote && (isOutput || Reflect.get(socket, 'server'))) return;
  const { clock } = context;
  const read = socket.bytesRead;
  const state = (): State => {
    if (socket.destroyed || lastWrite.get(socket) !== work) return 'done';
    if (socket.bytesRead !== read) return 'idle';
    // Some servers speak first.
    return wrote ? replyState(socket, clock) : 'quiet';
  };
  const work = { what: 'socket', state };
  lastWrite.set(socket, work);
  context.usedIo = true;
  clock.work.add(work);
}

function onAccepted({ socket }: { socket: Socket }, context: CodeContext): void {
  const sockets = accepted.get(context.clock) ?? new Set();
  accepted.set(context.clock, sockets.add(socket));
  // Node makes the socket outside any async context, though its listeners are the server's code.
  socket.emit = AsyncResource.bind(socket.emit, 'SimulatedSocket', socket);
  const close = (): void => void socket.destroy();
  context.onCrash.add(close);
  socket.once('close', () => (sockets.delete(socket), context.onCrash.delete(close)));
}

function onHttpRequest(
  { request }: { request: ClientRequest & { res?: IncomingMessage } },
  { clock, onCrash }: CodeContext,
): void {
  onCrash.add(() =>
    request
      .removeAllListeners()
      .on('error', () => undefined)
      .destroy(),
  );
  const state = (): State => {
    if (request.destroyed || request.res?.complete) return 'done';
    return request.socket?.isPaused() ? 'idle' : replyState(request.socket, clock);
  };
  clock.work.add({ what: 'http.request', state });
}

function onFetch({ request }: { request: object }, context: CodeContext): void {
  const progress: { socket?: Socket; done?: boolean } = {};
  fetches.set(request, progress);
  context.usedIo = true;
  const state = (): State => {
    const { socket, done } = progress;
    if (done || socket?.destroyed) return 'done';
    // Bytes that wait in the socket are a body that the code is not reading.
    return socket?.readableLength ? 'idle' : replyState(socket, context.clock);
  };
  context.clock.work.add({ what: 'fetch', state });
}

const inWorld =
  <Message>(listener: (message: Message, context: CodeContext) => void) =>
  (message: Message): void => {
    const context = currentContext();
    if (context) listener(message, context);
  };

const finishFetch = ({ request }: { request: object }): unknown =>
  Object.assign(fetches.get(request) ?? {}, { done: true });

const CHANNELS = Object.entries({
  'net.server.socket': inWorld(onAccepted),
  'http.client.request.start': inWorld(onHttpRequest),
  'undici:request:create': inWorld(onFetch),
  'undici:client:sendHeaders': ({ request, socket }: { request: object; socket: Socket }) =>
    Object.assign(fetches.get(request) ?? {}, { socket }),
  'undici:request:trailers': finishFetch,
  'undici:request:error': finishFetch,
}) as [string, (message: unknown) => void][];

export function watchSockets(): Undo[] {
  for (const [name, listener] of CHANNELS) subscribe(name, listener);
  return [
    () => CHANNELS.forEach(([name, listener]) => unsubscribe(name, listener)),
    ...['write', 'end', 'connect'].map((method) =>
      patchMethod(Socket.prototype, method, (context, real, args, socket: Socket) => {
        const sends = method === 'write' || (method === 'end' && Boolean(args[0]));
        if (sends || method === 'connect') expectReply(context, socket, sends);
        return real(...args);
      }),
    ),
    // A process that crashes frees its ports.
    patchMethod(Server.prototype, 'listen', (context, real, args, server: Server) => {
      context.onCrash.add(() => server.removeAllListeners('close').close());
      return real(...args);
    }),
  ];
}
