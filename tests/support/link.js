import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET = 8192;

/**
 * A loopback proxy in front of a served site. Unlike a browser's own switches, it also reaches workers.
 * Set `down`, `stalled`, `status` (of every reply), `cut` (addresses whose replies break off halfway), `shortened`
 * (the same, unannounced), `bitsPerSecond`, `latency`, `encoding`,
 * or `rewrite` ({ path, text }, which makes the site another release).
 */
export async function openLink(siteUrl) {
  const link = { down: false, latency: 0, encoding: 'gzip', log: [] };
  let busyUntil = 0;
  async function relay(request, response) {
    if (link.down) return response.destroy();
    if (link.stalled) return undefined;
    if (link.status) return response.writeHead(link.status).end('The host is down.');
    const { rewrite } = link;
    const headers = { ...request.headers, 'accept-encoding': rewrite ? 'identity' : link.encoding };
    if (rewrite) for (const name of ['if-none-match', 'if-modified-since']) delete headers[name];
    const [reply] = await once(
      get(new URL(rewrite?.path(request.url) ?? request.url, siteUrl), { headers }),
      'response',
    );
    let body = await buffer(reply);
    if (rewrite && /html|javascript|json|css|svg/.test(reply.headers['content-type'])) {
      body = Buffer.from(rewrite.text(body.toString()));
      delete reply.headers.etag;
      delete reply.headers['last-modified'];
    }
    if (link.shortened?.test(request.url)) body = body.subarray(0, body.length >> 1);
    delete reply.headers['transfer-encoding'];
    link.log.push({ path: request.url, status: reply.statusCode, bytes: body.length });
    if (link.latency) await sleep(link.latency);
    response.writeHead(reply.statusCode, { ...reply.headers, 'content-length': body.length });
    if (link.cut?.test(request.url))
      return response.write(body.subarray(0, body.length >> 1), () => response.destroy());
    if (!link.bitsPerSecond) return response.end(body);
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET) {
      const packet = body.subarray(sent, sent + PACKET);
      busyUntil = Math.max(busyUntil, performance.now() - 5) + (packet.length * 8000) / link.bitsPerSecond;
      await sleep(Math.max(0, busyUntil - performance.now()));
      response.write(packet);
    }
    response.end();
  }
  const server = createServer((request, response) =>
    relay(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(link, {
    url: `http://127.0.0.1:${server.address().port}${new URL(siteUrl).pathname}`,
    bytes: (which = /./) =>
      link.log.filter(({ path }) => which.test(path)).reduce((sum, { bytes }) => sum + bytes, 0),
    close: () => server.close().closeAllConnections(),
  });
}
