import { fillWindow } from './full-window.js';
import type { LayoutStore } from './layout-store.js';

const TOO_SMALL_TO_SPLIT = '(width < 50rem), (height < 28rem)';
/** Marks a history entry from which Back leads to the lesson. */
const OPENED_FROM_LESSON = 'ensayo-workspace';

/** Keeps the workspace open for as long as the address is `#workspace-<id>`, or `#workspace-<id>/<pane>`. */
export class Workspace {
  private static lastOpened: Workspace | undefined;
  private frame: HTMLElement | undefined;
  private leaveFullWindow: (() => void) | undefined;
  private leaving = false;

  constructor(private readonly layout: LayoutStore) {}

  get anchor(): string {
    return `workspace-${this.layout.exercise.view.id}`;
  }

  connect(frame: HTMLElement): void {
    this.frame = frame;
    addEventListener('hashchange', () => this.followAddress());
    matchMedia(TOO_SMALL_TO_SPLIT).addEventListener('change', () => this.setMode());
    this.followAddress();
  }

  open(): void {
    if (this.leaveFullWindow) return;
    history.pushState(OPENED_FROM_LESSON, '', `#${this.anchor}`);
    this.followAddress();
  }

  close(): void {
    if (!this.leaveFullWindow || this.leaving) return;
    if (history.state === OPENED_FROM_LESSON) {
      // Going back takes a moment, in which a second press would leave the lesson too.
      this.leaving = true;
      return history.back();
    }
    history.replaceState(null, '', `#${this.holder.id}`);
    this.followAddress();
    this.holder.scrollIntoView();
  }

  private get holder(): HTMLElement {
    return this.frame?.closest('[data-exercise]') as HTMLElement;
  }

  private followAddress(): void {
    const [anchor, pane] = location.hash.slice(1).split('/');
    const isWanted = anchor === encodeURIComponent(this.anchor);
    this.leaving = false;
    if (isWanted && !this.leaveFullWindow) {
      // By Back or a link, another exercise's workspace may close at this same event, and must have done so first.
      if (Workspace.lastOpened !== this) Workspace.lastOpened?.followAddress();
      this.leaveFullWindow = fillWindow(this.frame as HTMLElement, this.holder);
      Workspace.lastOpened = this;
    } else if (!isWanted) {
      this.leaveFullWindow?.();
      this.leaveFullWindow = undefined;
    }
    this.setMode();
    if (isWanted && pane) this.layout.exercise.showPane(pane);
  }

  private setMode(): void {
    if (!this.leaveFullWindow) this.layout.setMode('embedded');
    else this.layout.setMode(matchMedia(TOO_SMALL_TO_SPLIT).matches ? 'tabs' : 'split');
  }
}
