import type { Plugin, Rolldown } from 'vite';

/** The id by which Vite knows `virtual:ensayo/NAME` once it is resolved. */
export const virtualId = (name: string): string => `\0virtual:ensayo/${name}`;

/** Serves `virtual:ensayo/NAME`. The filters spare the bundler a call into JavaScript for every other module. */
export function virtualModule(
  name: string,
  source: (context: Rolldown.PluginContext) => string | Promise<string>,
): Plugin {
  const id = virtualId(name);
  const filter = { id: new RegExp(`virtual:ensayo/${name}$`) };
  return {
    name: `ensayo-${name}`,
    resolveId: { filter, handler: () => id },
    load: {
      filter,
      handler() {
        return source(this);
      },
    },
  };
}
