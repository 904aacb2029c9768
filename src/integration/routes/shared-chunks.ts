import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';

const own = (file: string): string =>
  fileURLToPath(new URL(`../../components/${file}`, import.meta.url)).replaceAll('\\', '/');

/** Each chunk has its scripts and what they import, less what an earlier chunk has. */
const CHUNKS = {
  reading: ['page-script.js', 'islands/island.js'],
  progress: ['progress/show.js'],
  mount: ['workbench/mount.js'],
  engine: ['state/engine.js'],
  'monaco-session': ['editor/monaco-session.js'],
};

function withImports(scripts: string[], graph: Rolldown.ChunkingContext): Set<string> {
  const reached = new Set(scripts);
  for (const id of reached) for (const next of graph.getModuleInfo(id)?.importedIds ?? []) reached.add(next);
  return reached;
}

/** Groups the page's modules as `CHUNKS` says. The bundler would make some thirty small files, which compress worse and each cost a request. */
export function sharedChunks(): Plugin {
  const groups = Object.entries(CHUNKS).map(([name, scripts]): Rolldown.CodeSplittingGroup => {
    let members: Set<string> | undefined;
    return {
      name: (id, graph) => ((members ??= withImports(scripts.map(own), graph)).has(id) ? name : null),
    };
  });
  return {
    name: 'ensayo-shared-chunks',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
  };
}
