import { releaseOfPage, type Visit, WORKER_FILE } from './release.js';

async function register(base: string): Promise<void> {
  const { serviceWorker } = navigator;
  const release = releaseOfPage(base);
  if (!release) {
    // Under `dev`, on a port where a built site was once served.
    await (await serviceWorker.getRegistration(base))?.unregister();
    return;
  }
  const reportVisit = (entries: PerformanceObserverEntryList): void => {
    const loaded = entries.getEntries().map(({ name }) => name);
    serviceWorker.controller?.postMessage({ id: release.id, page: location.href, loaded } satisfies Visit);
  };
  // What was loaded before the worker took over, or was on its way then, has bypassed it.
  serviceWorker.addEventListener('controllerchange', () =>
    new PerformanceObserver(reportVisit).observe({ type: 'resource', buffered: true }),
  );
  await serviceWorker.register(base + WORKER_FILE);
}

/** Registers the service worker that keeps visited pages for use offline. Without HTTPS or storage, it does nothing. */
export function cacheVisitedPages(base: string): void {
  addEventListener('load', () => void register(base).catch(() => undefined));
}
