import { hydrate, type VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { isWithin, type MachineRun } from '../../core/machine.js';
import { Drawing } from './Drawing.js';
import { arrowOf, partsOf } from './parts.js';
import { stepSentence } from './sentence.js';
import { StepList } from './StepList.js';
import { say } from './strings.js';

export interface MachineViewProps {
  run: MachineRun;
  lang: string;
  /** The drawing, where the build has made it. */
  svg?: string;
}

function stateAt({ chart, steps }: MachineRun, position: number): string {
  return steps[position - 1]?.to ?? steps[0]?.from ?? chart.initial;
}

/** CSS that highlights the state and the arrow of one step. It is a style sheet, so that the build can render a step as the page does. */
function highlight(run: MachineRun, svg: string, position: number): string {
  const parts = partsOf(run);
  const step = run.steps[position - 1];
  const scope = `#${/ id="([\w-]+)"/.exec(svg)?.[1]}`;
  const colour = `var(${step?.problem ? '--ensayo-bad' : '--sl-color-text-accent'})`;
  const current = stateAt(run, position);
  const active = parts.states.flatMap((state, index) =>
    isWithin(current, state) ? [`${scope} .state-${index} > rect`] : [],
  );
  const arrow = step
    ? [`${scope} .edge[data-id="arrow${arrowOf(parts, run, step)}"] > path:not(.marker)`]
    : [];
  return `${[...active, ...arrow].join()} { stroke: ${colour} !important; stroke-width: 4px !important; }`;
}

/** A state diagram that steps through a run. It opens at the first step that is wrong. */
export function MachineView({ run, lang, svg: given }: MachineViewProps): VNode {
  const { chart, steps } = run;
  const [drawn, setDrawn] = useState<{ run: MachineRun; svg: string }>();
  const [picked, setPicked] = useState<{ run: MachineRun; position: number }>();
  useEffect(() => {
    if (given) return;
    // Without the drawing, the steps are still there as text.
    import('./draw.js')
      .then(async ({ drawMachine }) => setDrawn({ run, svg: await drawMachine(run) }))
      .catch(console.error);
  }, [run]);
  const svg = given ?? (drawn?.run === run ? drawn.svg : '');
  const position = picked?.run === run ? picked.position : steps.findIndex(({ problem }) => problem) + 1;
  const style = useMemo(() => (svg ? highlight(run, svg, position) : ''), [run, svg, position]);
  const { states } = useMemo(() => partsOf(run), [run]);
  const step = steps[position - 1];
  const turn = (key: 'previous' | 'next', target: number): VNode => {
    const exists = target >= 0 && target <= steps.length;
    return (
      <button
        type="button"
        class="ensayo-button"
        aria-disabled={!exists}
        onClick={() => exists && setPicked({ run, position: target })}
      >
        {say(lang, key)}
      </button>
    );
  };
  const allowed = {
    chart,
    steps: chart.transitions.map(([from, event, to], transition) => ({ from, event, to, transition })),
  };
  return (
    <div class="ensayo-machine">
      <style dangerouslySetInnerHTML={{ __html: style }} />
      <Drawing svg={svg} current={`.state-${states.indexOf(stateAt(run, position))}`} lang={lang} />
      {steps.length > 0 && (
        <>
          <div class="ensayo-row">
            {turn('previous', position - 1)}
            {turn('next', position + 1)}
            <input
              type="range"
              min={0}
              max={steps.length}
              value={position}
              aria-label={say(lang, 'step')}
              onInput={({ currentTarget }) => setPicked({ run, position: currentTarget.valueAsNumber })}
            />
            <span class="ensayo-instant">
              {say(lang, 'position', { step: position, count: steps.length })}
            </span>
          </div>
          <p class="ensayo-machine-step" data-tone={step?.problem ? 'bad' : 'plain'} aria-live="polite">
            {step ? stepSentence(chart, step, lang) : say(lang, 'start', { state: steps[0]?.from ?? '' })}
          </p>
        </>
      )}
      <details>
        <summary>{say(lang, 'asText')}</summary>
        {steps.length > 0 && <strong>{say(lang, 'taken')}</strong>}
        <StepList run={run} lang={lang} />
        <strong>{say(lang, 'allowed')}</strong>
        <StepList run={allowed} lang={lang} />
      </details>
    </div>
  );
}

export function mount(container: HTMLElement, { run, lang }: MachineViewProps): void {
  // The drawing is in the page already, so it is not sent a second time among the props.
  const svg = container.querySelector('.ensayo-diagram')?.innerHTML;
  hydrate(<MachineView {...{ run, lang, svg }} />, container);
}
