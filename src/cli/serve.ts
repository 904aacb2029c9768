import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import compression from 'compression';
import sirv from 'sirv';
import { type BuiltSite, readBuiltSite } from '../integration/built-site.js';
import {
  DEFAULT_PORT,
  LOOPBACK,
  outFolder,
  sayOfSite,
  untilInterrupted,
  type SiteOptions,
} from './site-command.js';
import { UsageError } from './usage-error.js';

function siteListener(folder: string, { base, headers }: BuiltSite): RequestListener {
  // `dev` reads the disk on each request, so a new build shows without a restart.
  const sendFile = sirv(folder, { dev: true, etag: true });
  // A lesson loads a dozen scripts under the default threshold.
  const compress = compression({ threshold: 256 }) as (
    ...args: [...Parameters<RequestListener>, () => void]
  ) => void;
  const sendNotFound = async (response: ServerResponse): Promise<void> => {
    const page = await readFile(path.join(folder, '404.html')).catch(() => '404');
    response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
  };
  return (request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const url = request.url ?? '/';
    if (url.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      // sirv throws on a range that runs backwards, and a whole file is a valid reply to any range.
      delete request.headers.range;
      compress(request, response, () => sendFile(request, response, () => sendNotFound(response)));
    } else if (url === '/' || `${url}/` === base) {
      response.writeHead(302, { Location: base }).end();
    } else {
      void sendNotFound(response);
    }
  };
}

/** Starts serving a built site on loopback, under the base that it was built with. */
export async function listen(options: SiteOptions): Promise<{ server: Server; url: string }> {
  const [out, port, { lang }] = [outFolder(options), options.port ?? DEFAULT_PORT, options];
  const site = await readBuiltSite(out);
  if (!site) throw new UsageError(sayOfSite(lang, 'notBuilt', { out }));

  const server = createServer(siteListener(out, site)).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE') throw new UsageError(sayOfSite(lang, 'portTaken', { port }));
    if (error.code === 'EACCES') throw new UsageError(sayOfSite(lang, 'portDenied', { port }));
    throw error;
  });
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${site.base}` };
}

/** Serves the built site until the process is interrupted. */
export async function serve(options: SiteOptions): Promise<number> {
  const { server, url } = await listen(options);
  console.log(sayOfSite(options.lang, 'serving', { url }));
  await untilInterrupted();
  server.close();
  server.closeAllConnections();
  return 0;
}
