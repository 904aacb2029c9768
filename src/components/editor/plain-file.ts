const MAX_STEPS = 200;
/** Edits of one kind with no longer pause between them are undone together. */
const PAUSE_MILLISECONDS = 1000;
const MERGEABLE_EDITS = [
  'insertText',
  'insertCompositionText',
  'deleteContentBackward',
  'deleteContentForward',
];

interface Snapshot {
  text: string;
  start: number;
  end: number;
}

/** The inline script of Island.astro notes the text that a textarea had before any typing. */
type Area = HTMLTextAreaElement & { textOnArrival?: string };

const snapshotOf = (area: Area): Snapshot => ({
  text: area.value,
  start: area.selectionStart,
  end: area.selectionEnd,
});

/** One file's undo history, caret and scroll in the textarea. The browser's history would mix every field on the page. */
export class PlainFile {
  private past: Snapshot[] = [];
  private future: Snapshot[] = [];
  /** The text as the learner's last edit left it. */
  private text: string | undefined;
  private lastEdit = { kind: '', at: 0 };
  private left: Snapshot | undefined;
  private scroll = { top: 0, left: 0 };

  /** Puts the caret and the scroll back in a new textarea. Returns the function to call when that textarea is removed. */
  attach(area: Area): () => void {
    const { textOnArrival: text = area.value } = area;
    if (text !== area.value) this.past.push({ text, start: 0, end: 0 });
    this.text ??= area.value;
    if (this.left) {
      area.setSelectionRange(this.left.start, this.left.end);
      area.closest('.ensayo-plain')?.scrollTo(this.scroll);
    }
    return () => (this.left = snapshotOf(area));
  }

  noteScroll({ scrollTop, scrollLeft }: Element): void {
    this.scroll = { top: scrollTop, left: scrollLeft };
  }

  noteText(text: string): void {
    this.text = text;
  }

  beforeEdit(area: Area, kind: string): void {
    this.forgetIfReplaced(area);
    const at = Date.now();
    const continues = kind === this.lastEdit.kind && at - this.lastEdit.at < PAUSE_MILLISECONDS;
    const replacesSelection = area.selectionStart !== area.selectionEnd;
    if (!continues || !MERGEABLE_EDITS.includes(kind) || replacesSelection)
      this.past = [...this.past.slice(1 - MAX_STEPS), snapshotOf(area)];
    this.future = [];
    this.lastEdit = { kind, at };
  }

  type(area: Area, text: string): void {
    this.beforeEdit(area, 'key');
    area.focus({ preventScroll: true });
    // Unlike setting the value, the command scrolls to the caret.
    document.execCommand('insertText', false, text);
  }

  undo(area: Area): void {
    this.forgetIfReplaced(area);
    this.step(area, this.past, this.future);
  }

  redo(area: Area): void {
    this.forgetIfReplaced(area);
    this.step(area, this.future, this.past);
  }

  /** After a reset, a restore or another tab's edit, an undo would write over text that it knows nothing of. */
  private forgetIfReplaced(area: Area): void {
    if (area.value === this.text) return;
    [this.past, this.future, this.text] = [[], [], area.value];
    this.lastEdit.kind = '';
  }

  private step(area: Area, from: Snapshot[], to: Snapshot[]): void {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(snapshotOf(area));
    this.lastEdit.kind = '';
    area.value = snapshot.text;
    area.setSelectionRange(snapshot.start, snapshot.end);
    area.focus({ preventScroll: true });
    area.dispatchEvent(new Event('input', { bubbles: true }));
  }
}
