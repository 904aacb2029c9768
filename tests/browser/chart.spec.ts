import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { Chart } from '../../lib/components/timeline/Chart.js';
import { layOut } from '../../lib/components/timeline/layout.js';
import { expect, test } from './fixtures.js';
import { source } from './workbench-page.js';

/** The whole job's lane, then one of three calls whose second is the fault, then `thinLanes` more. */
function chart(start: number, end: number, thinLanes: number) {
  const spans = [
    ['a', 0, start],
    ['a', start, end],
    ['a', end, 1000],
    ['', 0, 1000],
    ...Array.from({ length: thinLanes }, (_, index) => [`item ${index}`, 0, 10]),
  ];
  const calls = spans.map(([lane, start, end], id) => ({
    ...{ id, lane, start, end },
    ...{ name: 'watermark', kind: 'step', status: 'ok', life: 0, args: [] },
  }));
  const trace = { duration: 1000, calls, marks: [] };
  return renderToString(h(Chart, { trace, layout: layOut(trace), lang: 'en', fault: 1 }));
}

test("the fault's label covers no bar's name, wherever the fault is and however wide the chart", async ({
  page,
}) => {
  const times = [0, 100, 300, 450, 650, 750, 1000];
  const spans = times.flatMap((start) => times.filter((end) => end > start).map((end) => [start, end]));
  const charts = [
    ...spans.map(([start, end]) => chart(start, end, 0)),
    chart(0, 10, 200),
    chart(200, 1000, 200),
  ];
  const css = source('src/components/timeline/timeline.css');
  await page.setContent(`<style>${css}</style><body style="font-family: system-ui">${charts.join('')}`);

  for (const width of [300, 390, 450, 600, 1000]) {
    await page.setViewportSize({ width, height: 800 });
    const { shown, covered } = await page.evaluate(() => {
      const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const names = [...document.querySelectorAll('.ensayo-bar-name > b')].filter((name) =>
        overlap(name.getBoundingClientRect(), name.parentElement.getBoundingClientRect()),
      );
      const labelOf = (name) => name.closest('.ensayo-lanes').querySelector('.ensayo-fault > b');
      return {
        shown: names.length,
        covered: names
          .filter((name) => overlap(name.getBoundingClientRect(), labelOf(name).getBoundingClientRect()))
          .map((name) => name.parentElement.style.cssText),
      };
    });
    expect(covered, `at ${width} px`).toEqual([]);
    // Each chart has the whole job's name and, given room, most have the fault's too.
    expect(shown).toBeGreaterThanOrEqual(spans.length * (width >= 600 ? 2 : 1));
  }
});
