// An ESLint rule: a folder of src/components imports only folders of a lower tier, so no two can import each other.
import path from 'node:path';

/** A folder that is not named is a pane's. Panes share a tier, so none knows another, nor the layout. */
const PANES = ['layout'];
const TIERS = [
  ['platform', 'project', 'diagrams'],
  ['storage'],
  ['ui', 'islands', 'progress'],
  ['editor', 'machine', 'page', 'work', 'offline'],
  ['timeline', 'diff'],
  ['state'],
  PANES,
  ['workbench', 'example', 'work-page', 'assignments', 'scorm', 'self-test'],
];
/** These folders must stay free of views, so they may import only the folders listed. */
const WITHOUT_VIEWS = { state: ['platform', 'project', 'storage'] };

const COMPONENTS = path.join(import.meta.dirname, '../src/components');

function tierOf(folder) {
  const tier = TIERS.findIndex((folders) => folders.includes(folder));
  return tier < 0 ? TIERS.indexOf(PANES) : tier;
}

/** `undefined` outside src/components, and '' for its own files, which are above every folder. */
function folderOf(file) {
  const [first, ...rest] = path.relative(COMPONENTS, file).split(path.sep);
  if (first === '..') return undefined;
  return rest.length > 0 ? first : '';
}

function mayImport(from, to) {
  if (!from || to === undefined || to === from) return true;
  return WITHOUT_VIEWS[from]?.includes(to) ?? (to !== '' && tierOf(to) < tierOf(from));
}

export const componentTiers = {
  meta: { type: 'problem' },
  create(context) {
    const from = folderOf(context.filename);
    const check = ({ source }) => {
      if (!String(source?.value).startsWith('.')) return;
      const to = folderOf(path.resolve(path.dirname(context.filename), source.value));
      if (mayImport(from, to)) return;
      const message = `${from}/ may not import ${to || 'the components'}/: see scripts/component-tiers.js.`;
      context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};
