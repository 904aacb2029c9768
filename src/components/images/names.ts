function splitExtension(name: string): [stem: string, extension: string] {
  const [, stem = name, extension = ''] = /^(.+)(\.[^./]+)$/.exec(name) ?? [];
  return [stem, extension];
}

/** Gives a function that numbers a text whenever it has seen it before, in any letter case. */
function numberer(): (text: string, ending?: string) => string {
  const taken = new Set<string>();
  return (text, ending = '') => {
    let candidate = text + ending;
    for (let copy = 2; taken.has(candidate.toLowerCase()); copy++) candidate = `${text}-${copy}${ending}`;
    taken.add(candidate.toLowerCase());
    return candidate;
  };
}

/** Each name gets an extension and a stem of its own, since `a.jpg` and `a.png` would have one output. */
export function sourceNames(names: readonly string[]): string[] {
  const unique = numberer();
  return names.map(splitExtension).map(([stem, extension]) => unique(stem) + (extension || '.img'));
}

/** Learner code chose these paths. In a zip they must stay inside its folder, and be distinct on any file system. */
export function zipPaths(paths: readonly string[]): string[] {
  const unique = numberer();
  return paths.map((path) => {
    const segments = path.split(/[\\/]/).filter((segment) => !/^[. ]*$/.test(segment));
    return unique(
      ...splitExtension(segments.join('/').replace(/[\p{Cc}:*?"<>|]|^(?=__proto__$)/gu, '_') || '_'),
    );
  });
}
