import type { MdastPluginEntry } from 'satteri';
import { tell } from '../../core/author-language.js';
import type { createMermaid } from '../../vendor/mermaid.js';

/** Below this share of its natural size a diagram's text is too small, so it scrolls instead of shrinking. */
const SMALLEST_SCALE = 0.75;

type Mermaid = ReturnType<typeof createMermaid>;

/** Loaded by the first diagram. */
let loaded: Promise<Mermaid> | undefined;

async function loadMermaid(): Promise<Mermaid> {
  const mermaid = (await import('../../vendor/mermaid.js')).createMermaid();
  // The colours are CSS variables, set in the theme, so one drawing serves light and dark.
  mermaid.initialize({ theme: 'redux', flowchart: { nodeSpacing: 24, rankSpacing: 36 } });
  return mermaid;
}

async function draw(id: string, source: string): Promise<string> {
  const mermaid = await (loaded ??= loadMermaid());
  const { svg } = await mermaid.render(id, source);
  const width = Number(/viewBox="\S+ \S+ (\S+)/.exec(svg)?.[1]);
  return `<div style="min-width:${Math.round(width * SMALLEST_SCALE)}px">${svg}</div>`;
}

/** Draws each `mermaid` fence as inline SVG. */
export function diagrams(): MdastPluginEntry {
  return () => {
    let count = 0;
    return {
      name: 'ensayo-diagrams',
      options: { position: true },
      async code(node, { sourceFormat }) {
        if (node.lang !== 'mermaid') return undefined;
        const drawing = await draw(`diagram-${++count}`, node.value).catch((cause: unknown) => {
          const reason = cause instanceof Error ? cause.message : String(cause);
          const error = new Error(
            tell({
              es: `No se puede dibujar el diagrama de la línea ${node.position?.start.line}. ${reason}`,
              en: `The diagram at line ${node.position?.start.line} cannot be drawn. ${reason}`,
            }),
            { cause },
          );
          throw Object.assign(error, node.position?.start);
        });
        const html = `<figure class="ensayo-diagram not-content" tabindex="0" data-pagefind-ignore>${drawing}</figure>`;
        if (sourceFormat === 'markdown') return { type: 'html', value: html };
        return {
          type: 'mdxJsxFlowElement',
          name: 'Fragment',
          attributes: [{ type: 'mdxJsxAttribute', name: 'set:html', value: html }],
          children: [],
        };
      },
    };
  };
}
