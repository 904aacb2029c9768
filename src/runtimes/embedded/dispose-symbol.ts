// The engine's wrapper uses `Symbol.dispose` to read an exception, and WebKit lacks it. Import this before the wrapper.
if (!Reflect.has(Symbol, 'dispose')) Object.assign(Symbol, { dispose: Symbol('Symbol.dispose') });
