export interface ContainerSettings {
  apiKey?: string;
  /** The Cross-Origin-Embedder-Policy that the site is served with. */
  coep: 'require-corp' | 'credentialless';
}

export type Obstacle =
  | 'browser'
  | 'insecure'
  | 'framed'
  | 'isolation'
  | 'offline'
  | 'blocked'
  | 'denied'
  | 'slow'
  | 'refused'
  | 'install';

/** Why the WebContainer cannot be used now. */
export class Unavailable extends Error {
  constructor(
    readonly obstacle: Obstacle,
    cause: unknown = '',
  ) {
    super(cause instanceof Error ? cause.message : String(cause));
  }
}

/** The obstacle that can be found without contacting any host, if there is one. */
export function obstacleHere(): Obstacle | undefined {
  if (typeof crossOriginIsolated !== 'boolean' || typeof WebAssembly !== 'object') return 'browser';
  if (!isSecureContext) return 'insecure';
  if (!crossOriginIsolated) return self === top ? 'isolation' : 'framed';
  if (typeof SharedArrayBuffer !== 'function' || !('serviceWorker' in navigator)) return 'browser';
  return navigator.onLine ? undefined : 'offline';
}
