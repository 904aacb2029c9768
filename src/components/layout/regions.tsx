import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../ui/Icon.js';
import { moveAmongTabs } from '../ui/tab-keys.js';
import type { LayoutStore } from './layout-store.js';
import { type Pane, type Region, REGIONS } from './pane.js';
import { PaneButton, PaneView } from './PaneView.js';
import { regionName, say } from './strings.js';

interface Props {
  layout: LayoutStore;
}

const idOf = ({ exercise }: LayoutStore, part: string): string => `workspace-${exercise.view.id}:${part}`;

/** The panes of one place, one after another. */
export function Panes({ layout, place }: Props & { place: Pane['place'] }): VNode {
  return (
    <>
      {layout.panesIn(place).map((pane) => (
        <PaneView key={pane.id} pane={pane} store={layout.exercise} />
      ))}
    </>
  );
}

function EnlargeButton({ layout, region }: Props & { region: Region }): VNode {
  const isEnlarged = layout.state.enlarged === region;
  const { lang } = layout.exercise.view;
  const label = say(lang, isEnlarged ? 'shrink' : 'enlarge');
  return (
    <button
      type="button"
      class="ensayo-pane-button ensayo-enlarge"
      aria-label={`${label}: ${regionName(layout.exercise.view, region)}`}
      title={label}
      data-pagefind-ignore
      onClick={() => layout.toggleEnlarged(region)}
    >
      <span>{label}</span>
      <Icon name={isEnlarged ? 'fold' : 'unfold'} />
    </button>
  );
}

function RegionBox({
  layout,
  region,
  children,
}: Props & { region: Region; children: ComponentChildren }): VNode {
  const { mode, front, enlarged } = layout.state;
  return (
    <div
      class="ensayo-region"
      id={idOf(layout, region)}
      role={({ embedded: 'group', split: 'region', tabs: 'tabpanel' } as const)[mode]}
      aria-label={regionName(layout.exercise.view, region)}
      tabIndex={-1}
      data-region={region}
      data-pane={region === 'tools' ? undefined : layout.panesIn(region)[0]?.id}
      data-front={front === region ? '' : undefined}
      data-enlarged={enlarged === region ? '' : undefined}
      data-pagefind-ignore={region === 'task' ? undefined : ''}
    >
      {children}
    </div>
  );
}

export function TaskRegion({ layout }: Props): VNode {
  const store = layout.exercise;
  const panes = layout.panesIn('task');
  return (
    <RegionBox layout={layout} region="task">
      <div class="ensayo-region-head" data-pagefind-ignore>
        {panes.map((pane) => (
          <PaneButton key={pane.id} {...{ pane, store }} onClick={() => store.showPane(pane.id)} />
        ))}
        <EnlargeButton layout={layout} region="task" />
      </div>
      <div class="ensayo-region-body" data-scrolls tabIndex={0}>
        {panes.map((pane) => (
          <div
            key={pane.id}
            data-pane={pane.id === 'task' ? undefined : pane.id}
            data-subject={pane.id}
            data-pagefind-ignore={pane.id === 'task' ? undefined : ''}
          >
            <PaneView {...{ pane, store }} />
          </div>
        ))}
      </div>
    </RegionBox>
  );
}

export function EditorRegion({ layout }: Props): VNode {
  return (
    <RegionBox layout={layout} region="editor">
      <Panes layout={layout} place="editor" />
      <Panes layout={layout} place="actions" />
    </RegionBox>
  );
}

export function ResultsRegion({ layout }: Props): VNode {
  return (
    <RegionBox layout={layout} region="results">
      <div class="ensayo-region-head">
        <Panes layout={layout} place="verdict" />
        <EnlargeButton layout={layout} region="results" />
      </div>
      <div class="ensayo-region-body" data-scrolls tabIndex={0}>
        <Panes layout={layout} place="results" />
      </div>
    </RegionBox>
  );
}

export function ToolsRegion({ layout }: Props): VNode {
  const store = layout.exercise;
  const panes = layout.panesIn('tools');
  const current = layout.shownTool;
  const [opened] = useState(() => new Set<Pane | undefined>());
  opened.add(current);
  const isMounted = (pane: Pane): boolean =>
    pane === current ||
    pane.keepMounted === 'always' ||
    (pane.keepMounted === 'once opened' && opened.has(pane));
  return (
    <RegionBox layout={layout} region="tools">
      <div class="ensayo-region-head">
        {panes.map((pane) => (
          <PaneButton
            key={pane.id}
            {...{ pane, store }}
            shown={pane === current}
            controls={idOf(layout, `tool-${pane.id}`)}
            onClick={() => layout.toggleTool(pane.id)}
          />
        ))}
        <EnlargeButton layout={layout} region="tools" />
      </div>
      {panes.map((pane) => (
        <div
          key={pane.id}
          class="ensayo-region-body"
          id={idOf(layout, `tool-${pane.id}`)}
          role="group"
          aria-label={pane.button?.label(store.view.lang)}
          tabIndex={0}
          hidden={pane !== current}
          data-pane={pane.id}
          data-scrolls
        >
          {isMounted(pane) && <PaneView {...{ pane, store }} shown={pane === current} />}
        </div>
      ))}
    </RegionBox>
  );
}

export function RegionTabs({ layout }: Props): VNode {
  const { lang } = layout.exercise.view;
  const toolsLabel = layout.firstTool?.button?.label(lang) ?? say(lang, 'more');
  return (
    <div class="ensayo-region-tabs" role="tablist" aria-label={say(lang, 'panes')} onKeyDown={moveAmongTabs}>
      {REGIONS.map((region) => (
        <button
          type="button"
          role="tab"
          aria-selected={region === layout.state.front}
          aria-controls={idOf(layout, region)}
          tabIndex={region === layout.state.front ? 0 : -1}
          onClick={() => layout.select(region)}
        >
          {region === 'tools' ? toolsLabel : regionName(layout.exercise.view, region)}
        </button>
      ))}
    </div>
  );
}
