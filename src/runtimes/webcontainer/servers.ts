import type { WebContainer } from '@webcontainer/api';

/** A process of the container that listens on a port. */
export interface Server {
  port: number;
  url: string;
}

type Listener = (servers: readonly Server[]) => void;

/** A container does not say whose process opened a port, so it goes to whoever last typed in a terminal. */
export class Servers {
  private readonly open = new Map<number, { url: string; owner: Listener }>();
  private owner: Listener | undefined;

  constructor(container: WebContainer) {
    container.on('server-ready', (port, url) => {
      this.close(port);
      if (!this.owner) return;
      this.open.set(port, { url, owner: this.owner });
      this.notify(this.owner);
    });
    container.on('port', (port, type) => type === 'close' && this.close(port));
  }

  /** Servers that start from now on are `owner`'s. It gets all of its own at each change, the newest last. */
  claim(owner: Listener): void {
    this.owner = owner;
  }

  private close(port: number): void {
    const server = this.open.get(port);
    this.open.delete(port);
    if (server) this.notify(server.owner);
  }

  private notify(owner: Listener): void {
    owner(
      [...this.open].flatMap(([port, server]) => (server.owner === owner ? [{ port, url: server.url }] : [])),
    );
  }
}

const known = new WeakMap<WebContainer, Servers>();

export function serversOf(container: WebContainer): Servers {
  const servers = known.get(container) ?? new Servers(container);
  known.set(container, servers);
  return servers;
}
