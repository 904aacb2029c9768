import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Files } from '../../core/json.js';
import { hasJsx } from '../../core/specifiers.js';
import type { MonacoSession, SessionInput } from './monaco-session.js';
import type { TypeChecker } from './monaco-workers.js';
import { isTouchScreen } from './touch.js';
import type { EditorProps, Problem } from './types.js';

type SessionModule = typeof import('./monaco-loader.js') & { typeChecker: TypeChecker };

interface Monaco {
  host: RefObject<HTMLDivElement | null>;
  session?: MonacoSession;
  problems: Problem[];
  /** What could not be downloaded. */
  failed?: 'editor' | 'types';
  retry(): void;
  /** Event handlers for the element around the textarea. */
  triggers: Record<string, () => void>;
}

const IMPORT_BY_NAME = /\b(?:from|import)\s*\(?\s*['"][^.'"]/;

function retryTypeChecker({ typeChecker, restartTypeChecker }: SessionModule): void {
  typeChecker.forgetFailure();
  restartTypeChecker();
}

async function loadMonaco(lang: string): Promise<SessionModule> {
  // Monaco reads its translations as it loads, so they go first.
  const translations = Promise.resolve(
    /^es\b/.test(lang) ? import('../../vendor/monaco-spanish.js') : undefined,
  );
  const [{ typeChecker }, spanish, editor] = await Promise.all([
    import('./monaco-workers.js'),
    translations,
    translations.then(() => import('./monaco-loader.js')),
  ]);
  // This has run already. A dynamic import makes it a file of its own, or the bundler would run it after Monaco.
  await import('./fetch-compiler.js');
  typeChecker.messages = spanish?.compilerMessages;
  const loaded = { ...editor, typeChecker };
  // The worker starts first, so it may have failed in an outage that is over.
  if (typeChecker.state.failed) retryTypeChecker(loaded);
  return loaded;
}

/** Fetches Monaco when the textarea gets the focus, and then puts it in the textarea's place. */
export function useMonaco(
  input: SessionInput & Pick<EditorProps, 'lang' | 'loadTypes'>,
  area: RefObject<HTMLTextAreaElement | null>,
): Monaco {
  const host = useRef<HTMLDivElement>(null);
  const [module, setModule] = useState<(SessionModule & { types?: Files }) | 'failed'>();
  const [session, setSession] = useState<MonacoSession>();
  const [problems, setProblems] = useState<Problem[]>([]);
  // Text that is being composed, such as an accent, exists only in the textarea, so the switch to Monaco waits for it.
  const [composing, setComposing] = useState(false);
  const ending = useRef<ReturnType<typeof setTimeout>>(undefined);

  const importsPackage =
    input.hasDom ||
    Object.entries(input.files).some(([name, text]) => hasJsx(name) || IMPORT_BY_NAME.test(text));

  const load = (): void => {
    setModule(undefined);
    // Without its packages' types, Monaco would mark right imports as errors.
    Promise.all([loadMonaco(input.lang), importsPackage ? input.loadTypes?.() : undefined]).then(
      ([loaded, types]) => setModule({ ...loaded, types }),
      () => setModule('failed'),
    );
  };
  const request = (): void => {
    // Monaco cannot select text by touch, so phones keep the textarea.
    if (!module && !isTouchScreen()) load();
  };
  useLayoutEffect(() => {
    if (area.current?.matches(':focus')) request();
  }, []);

  useLayoutEffect(() => {
    if (session) return session.show(input);
    if (typeof module !== 'object' || composing || !host.current || !area.current) return;
    const created = new module.MonacoSession(host.current, input, module.types ?? {}, setProblems);
    created.takeOver(area.current);
    setSession(created);
  });
  useLayoutEffect(() => () => session?.dispose(), [session]);

  // Packages' types are large, so they wait for the first import.
  const [typesFailed, setTypesFailed] = useState(false);
  const loadTypesLate = (): void => {
    setTypesFailed(false);
    if (!session || !importsPackage || typeof module !== 'object' || module.types) return;
    input.loadTypes?.().then(
      (types) => session.addPackages(types),
      () => setTypesFailed(true),
    );
  };
  useLayoutEffect(loadTypesLate, [session, importsPackage]);

  const checker = typeof module === 'object' ? module.typeChecker : undefined;
  const [, setCheckerState] = useState(checker?.state);
  useLayoutEffect(() => checker?.subscribe(() => setCheckerState(checker.state)), [checker]);

  const triggers = {
    onFocusIn: request,
    oncompositionstart: () => {
      clearTimeout(ending.current);
      setComposing(true);
    },
    // Firefox sends the finished text after this event.
    oncompositionend: () => void (ending.current = setTimeout(() => setComposing(false))),
  };
  const failed = module === 'failed' ? 'editor' : checker?.state.failed || typesFailed ? 'types' : undefined;
  return {
    host,
    session,
    problems,
    failed,
    retry: typesFailed
      ? loadTypesLate
      : () => (typeof module === 'object' ? retryTypeChecker(module) : load()),
    triggers,
  };
}
