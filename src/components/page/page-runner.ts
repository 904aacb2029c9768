import type { Files } from '../../core/json.js';
import { PAGE_FILE, type PageSettings } from '../../core/preview.js';
import { Store } from '../platform/store.js';
import type { Shelf } from '../storage/work-storage.js';
import { assemble, type Assembled, NotParsed } from './assemble.js';
import { consoleLine, type ConsoleLine, isStop } from './console-line.js';
import type { FromFrame, PageData } from './protocol.js';
import { pageIn, sealedFrame } from './sealed-frame.js';
import { say } from './strings.js';

export interface PageState {
  /**
   * `paused`: the page was running when the tab last ended without closing, so it waits to be asked.
   * `outdated`: the code does not parse, and the last page that did stays. `hung`: it stopped answering, and is gone.
   * `stopped`: it was caught in a loop, and is gone too.
   */
  status: 'paused' | 'loading' | 'live' | 'outdated' | 'hung' | 'stopped' | 'left';
  /** The HTML file that is shown. A link changes it. */
  page: string;
  lines: ConsoleLine[];
}

export interface PageSetup {
  settings: PageSettings;
  lang: string;
  /** Where it notes, under `name`, that it is running. */
  shelf: Shelf;
  name: string;
}

const MOST_LINES = 600;
/** The characters that a page may keep in a storage, which is about what a browser allows. */
const MOST_STORED = 5_000_000;
/** One is sent each second. They are counted rather than timed, so that a sleeping tab is not taken for a hung page. */
const MOST_UNANSWERED_PINGS = 6;

/** Shows one page after another in `host`, and keeps working if one hangs or navigates away. */
export class PageRunner extends Store<PageState> {
  readonly host = Object.assign(document.createElement('div'), { className: 'ensayo-page-frames' });
  private frame: HTMLIFrameElement | undefined;
  private files: Files = {};
  private bundle: string | undefined;
  private readonly stored: PageData['stored'] = {};
  private scrollY = 0;
  private unanswered = 0;

  constructor(private readonly setup: PageSetup) {
    super({ status: setup.shelf.read()[setup.name] ? 'paused' : 'loading', page: PAGE_FILE, lines: [] });
  }

  /** Starts watching the frame, and returns the function that stops that. */
  connect(): () => void {
    const ended = new AbortController();
    const { signal } = ended;
    addEventListener('message', (event) => this.onMessage(event), { signal });
    // A frozen tab runs neither listener, so its note stays, and the next visit starts paused.
    const noteIfRunning = (running: boolean): unknown => this.frame && this.noteRunning(running);
    addEventListener('pagehide', () => noteIfRunning(false), { signal });
    document.addEventListener('visibilitychange', () => noteIfRunning(!document.hidden), { signal });
    const timer = setInterval(() => this.ping(), 1000);
    return () => {
      ended.abort();
      clearInterval(timer);
      noteIfRunning(false);
    };
  }

  run(files: Files, bundle: string | undefined): void {
    const { lang } = this.setup;
    [this.files, this.bundle] = [files, bundle];
    if (!Object.hasOwn(files, this.state.page)) this.update({ page: PAGE_FILE });
    const page = this.assembled();
    if (!page) return;
    this.noteRunning(!document.hidden);
    // The last page stays in view until this one has loaded, unless it holds the thread that this one needs.
    if (this.unanswered > 1) this.host.replaceChildren();
    else if (this.frame && 'loading' in this.frame.dataset) this.frame.remove();
    this.frame = sealedFrame(page.html, say(lang, 'frame'));
    this.frame.dataset.loading = '';
    this.unanswered = 0;
    this.update({ status: 'loading', lines: [] });
    for (const remark of page.remarks) this.print(remark);
    this.host.append(this.frame);
  }

  open(page: string): void {
    this.scrollY = 0;
    this.update({ page });
    this.run(this.files, this.bundle);
  }

  private assembled(): Assembled | undefined {
    const { files, bundle, scrollY, stored } = this;
    try {
      return assemble(files, this.setup.settings, { bundle, page: this.state.page, scrollY, stored });
    } catch (error) {
      const finding = error instanceof NotParsed ? error.finding : { key: String(error) };
      this.update({ status: 'outdated', lines: [] });
      this.print({ type: 'finding', level: 'error', finding });
      return undefined;
    }
  }

  private noteRunning(running: boolean): void {
    this.setup.shelf.write(this.setup.name, running ? 'running' : undefined);
  }

  private ping(): void {
    if (!this.frame || this.state.status === 'left') return;
    pageIn(this.frame)?.postMessage('alive?', '*');
    if (++this.unanswered > MOST_UNANSWERED_PINGS) this.close('hung');
  }

  private close(status: 'hung' | 'stopped'): void {
    // The guards will stop it again, so it may start by itself next time.
    if (status === 'stopped') this.noteRunning(false);
    this.frame = undefined;
    this.host.replaceChildren();
    this.update({ status });
  }

  private store({ storage, items }: Extract<FromFrame, { type: 'stored' }>): void {
    if (!/^(local|session)Storage$/.test(storage) || String(items).length > MOST_STORED) return;
    this.stored[storage] = String(items);
  }

  private onMessage({ source, data }: MessageEvent): void {
    const { frame } = this;
    if (!frame || !source || source !== pageIn(frame)) return;
    const message = Object(data) as FromFrame;
    const isCurrent = this.state.status !== 'outdated';
    if (message.type === 'alive') this.unanswered = 0;
    else if (message.type === 'scrolled') this.scrollY = Number(message.scrollY) || 0;
    else if (message.type === 'stored') this.store(message);
    else if (message.type === 'link') this.open(String(message.file));
    else if (message.type === 'left' || message.type === 'loaded') {
      for (const other of [...this.host.children]) if (other !== frame) other.remove();
      delete frame.dataset.loading;
      if (isCurrent) this.update({ status: message.type === 'left' ? 'left' : 'live' });
    } else if (isCurrent) this.print(message);
    if (isStop(message)) this.close('stopped');
  }

  private print(message: FromFrame): void {
    const { lines } = this.state;
    const line =
      (lines.length < MOST_LINES || isStop(message)) && consoleLine(message, this.files, this.setup.lang);
    if (line) this.update({ lines: [...lines, line] });
  }
}
