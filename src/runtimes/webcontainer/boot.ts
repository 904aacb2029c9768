import { configureAPIKey, WebContainer } from '@webcontainer/api';
import { type ContainerSettings, type Obstacle, Unavailable, obstacleHere } from './obstacles.js';

/** The learner is to be told within 15 s, the download of this script included. */
const BOOT_SECONDS = 12;
const DIAGNOSIS_SECONDS = 2;

// The client allows one container a page, and a second `boot` waits for ever behind one that hangs.
let booting: Promise<WebContainer> | undefined;
let configured = false;
let answered = false;
let frameLoaded = false;

const serviceFrame = (): HTMLIFrameElement | null =>
  document.querySelector('body > iframe[src*="/headless?"]');

/** The service gives a 404 to a request with no referrer, and the client leaves that to the site's policy. */
function adoptFrame(_: unknown, observer: MutationObserver): void {
  const frame = serviceFrame();
  if (!frame) return;
  observer.disconnect();
  frame.referrerPolicy = 'strict-origin';
  frame.addEventListener('load', () => (frameLoaded = true));
  reload(frame);
}

function reload(frame: HTMLIFrameElement): void {
  frameLoaded = false;
  frame.setAttribute('src', frame.src);
}

/**
 * Why the frame is silent. Its status cannot be read, and under COEP a bare 404 fails just as a blocked
 * request does. So the page is also asked for without the key: any reply shows that the way is open.
 */
async function causeOfSilence(): Promise<Obstacle> {
  const frame = serviceFrame();
  if (answered) return 'slow';
  if (!frame) return 'blocked';
  const keyless = new URL(frame.src);
  keyless.searchParams.delete('client_id');
  const signal = AbortSignal.timeout(DIAGNOSIS_SECONDS * 1000);
  const replies = [...new Set([frame.src, keyless.href])].map((url) =>
    fetch(url, { mode: 'no-cors', referrerPolicy: 'strict-origin', cache: 'no-store', signal }),
  );
  return Promise.any(replies).then(
    () => (frameLoaded && !answered ? 'denied' : 'slow'),
    () => 'blocked',
  );
}

function start({ apiKey, coep }: ContainerSettings): Promise<WebContainer> {
  if (!configured) {
    if (apiKey) configureAPIKey(apiKey);
    addEventListener('message', ({ source, data }: MessageEvent<{ type?: string } | null>) => {
      answered ||= source === serviceFrame()?.contentWindow && data?.type === 'init';
    });
    new MutationObserver(adoptFrame).observe(document.body, { childList: true });
    configured = true;
  }
  return WebContainer.boot({ coep, workdirName: 'course' }).catch((error: unknown) => {
    booting = undefined;
    throw new Unavailable('refused', error);
  });
}

/** The page's container. It rejects with `Unavailable`, and may then be called again. */
export async function bootContainer(settings: ContainerSettings): Promise<WebContainer> {
  const obstacle = answered ? undefined : obstacleHere();
  if (obstacle) throw new Unavailable(obstacle);
  const frame = serviceFrame();
  // The client keeps the first port that the frame hands it, so a frame that has answered must stay.
  if (frame && !answered) reload(frame);
  booting ??= start(settings);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, BOOT_SECONDS * 1000))).then(async () => {
    const cause = obstacleHere() ?? (await causeOfSilence());
    throw new Unavailable(cause, cause === 'denied' ? location.origin : '');
  });
  return Promise.race([booting, late]).finally(() => clearTimeout(timer));
}
