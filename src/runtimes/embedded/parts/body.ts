// Written here because the libraries that implement `Request` and `Response` need Node's modules or a browser's `Blob`.
import { absent } from '../../../core/absent.js';

type Bytes = Uint8Array<ArrayBuffer>;

/** A body's bytes, and the content type for a message that names none. */
function encoded(body: unknown): [Bytes, string?] {
  if (body instanceof ArrayBuffer) return [new Uint8Array(body).slice()];
  if (ArrayBuffer.isView(body))
    return [new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice()];
  const type = body instanceof URLSearchParams ? 'application/x-www-form-urlencoded' : 'text/plain';
  return [new TextEncoder().encode(String(body)), `${type};charset=UTF-8`];
}

/** Whether anything has read from a stream. The streams' library keeps that in this field. */
const isDisturbed = (stream: ReadableStream): boolean => Reflect.get(stream, '_disturbed') === true;

/** Gives a copy of the message's body, which stays readable. */
export let copyOfBody: (message: Body) => ReadableStream<Bytes> | null;

/** What a request and a response share. */
export class Body {
  readonly #headers: Headers;
  #stream: ReadableStream<Bytes> | null = null;

  static {
    copyOfBody = (message) => {
      if (!message.#stream) return null;
      const [kept, copy] = message.#usable(message.#stream).tee();
      message.#stream = kept;
      return copy;
    };
  }

  constructor(body: unknown, headers: Headers) {
    this.#headers = headers;
    if (body instanceof ReadableStream) this.#stream = this.#usable(body);
    else if (body != null) {
      const [bytes, type] = encoded(body);
      if (type && !headers.has('content-type')) headers.set('content-type', type);
      this.#stream = new ReadableStream({
        start(controller) {
          if (bytes.length > 0) controller.enqueue(bytes);
          controller.close();
        },
      });
    }
  }

  get headers(): Headers {
    return this.#headers;
  }

  get body(): ReadableStream<Bytes> | null {
    return this.#stream;
  }

  get bodyUsed(): boolean {
    return this.#stream !== null && isDisturbed(this.#stream);
  }

  async bytes(): Promise<Bytes> {
    const chunks: Bytes[] = [];
    const reader = this.#stream && this.#usable(this.#stream).getReader();
    for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
      if (!(read.value instanceof Uint8Array)) throw new TypeError('Received non-Uint8Array chunk');
      chunks.push(read.value);
    }
    const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
    chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
    return bytes;
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return (await this.bytes()).buffer;
  }

  async text(): Promise<string> {
    return new TextDecoder().decode(await this.bytes());
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  async blob(): Promise<Blob> {
    if (typeof Blob !== 'function') return absent('Blob');
    return new Blob([await this.bytes()], { type: this.#headers.get('content-type') ?? '' });
  }

  async formData(): Promise<never> {
    return absent('FormData');
  }

  #usable(stream: ReadableStream<Bytes>): ReadableStream<Bytes> {
    if (stream.locked || isDisturbed(stream))
      throw new TypeError('Body is unusable: Body has already been read');
    return stream;
  }
}
