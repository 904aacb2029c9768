/** The poll at which memory is first watched. A poll is 10,000 steps, so this is well within the default budget. */
const FIRST_LOOK = 300;
/**
 * The stages of one look at the memory, in polls from its start. The copy waits until the loop has read the host's last write.
 * Comparing starts much later, since a built-in may work for a while on values that only the engine's registers hold.
 */
const LOOK = { copies: 2, compares: 50, ends: 100 };

/**
 * Detects a loop that can never end. The engine is deterministic and all its state is in one block of memory,
 * so code that brings that memory back to what it was, without returning, will do so for ever.
 */
export class Repetition {
  /** The poll at which the present look began. */
  private start: number | undefined;
  private earlier: Int32Array | undefined;

  /** Meanwhile, the host must not write to the memory. */
  get isLooking(): boolean {
    return this.start !== undefined;
  }

  /** `poll` counts the polls since the code last waited. It looks again each time that doubles. */
  isFound(poll: number, memory: WebAssembly.Memory): boolean {
    if (poll >= FIRST_LOOK && Number.isInteger(Math.log2(poll / FIRST_LOOK))) this.start = poll;
    const since = poll - (this.start ?? Infinity);
    if (since < 0 || since > LOOK.ends) this.start = this.earlier = undefined;
    else if (since === LOOK.copies) this.earlier = new Int32Array(memory.buffer.slice(0));
    else if (since >= LOOK.compares) return areEqual(this.earlier!, new Int32Array(memory.buffer));
    return false;
  }
}

function areEqual(one: Int32Array, other: Int32Array): boolean {
  let index = 0;
  while (index < one.length && one[index] === other[index]) index++;
  return index === other.length;
}
