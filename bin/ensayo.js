#!/usr/bin/env node
import module from 'node:module';

// V8 checks each entry against its source, and does without the cache where it cannot write one. Node 20 has none.
const { directory } = module.enableCompileCache?.() ?? {};
if (directory) process.env.NODE_COMPILE_CACHE ??= directory;

// Both are the same program. The first is bundled to start sooner, and has only what these two commands need.
const isBundled = ['grade', 'batch'].includes(process.argv[2]);
const { main } = await import(isBundled ? '../lib/grade/main.js' : '../lib/cli/main.js');

process.exitCode = await main(process.argv);
