import { Actions, CheckNotice } from '../actions/Actions.js';
import { say as sayOfAuthor } from '../author/label.js';
import { TryingNotice } from '../author/TryingNotice.js';
import { Code } from '../code/Code.js';
import { Console, ConsoleBadge } from '../console/Console.js';
import { say as sayOfConsole } from '../console/strings.js';
import { DownloadButton } from '../container/DownloadButton.js';
import { RuntimeBar, RuntimeNotice, TerminalPane } from '../container/RuntimeBar.js';
import { say as sayOfContainer } from '../container/strings.js';
import { FilesMenu } from '../files/FilesMenu.js';
import { say as sayOfImages } from '../images/label.js';
import type { Pane } from '../layout/pane.js';
import { say as sayOfLayout } from '../layout/strings.js';
import { say as sayOfPreview } from '../preview/strings.js';
import { QuestionCount, Questions, Quiz } from '../questions/Questions.js';
import { say as sayOfQuestions } from '../questions/strings.js';
import { say as sayOfModel } from '../real-model/label.js';
import { Results, Summary } from '../results/Results.js';
import { RunPanel } from '../runs/RunPanel.js';
import { say as sayOfRuns } from '../runs/label.js';
import { say as sayOfSolution } from '../solution/strings.js';
import type { PaneProps } from '../state/pane.js';
import { hasCode } from '../state/view.js';
import { Task } from '../task/Task.js';
import { lazy } from '../ui/lazy.js';
import { HandIn, SavedMark, StandingMark, WorkNotices } from '../versions/SavedWork.js';
import { say as sayOfWork } from '../work/strings.js';

const withCode: NonNullable<Pane['offered']> = ({ view }) => hasCode(view);

/** Every pane of an exercise, in the order of its place. All load with the workbench, so a heavy one is `lazy`. */
export const PANES: Pane[] = [
  { id: 'standing', place: 'title', View: StandingMark },
  { id: 'task', place: 'task', View: Task, button: { label: (lang) => sayOfLayout(lang, 'task') } },
  {
    id: 'design',
    place: 'task',
    View: Questions,
    offered: ({ view }) => view.questions.length > 0 && hasCode(view),
    button: { label: (lang) => sayOfQuestions(lang, 'design'), Badge: QuestionCount },
  },
  { id: 'files', place: 'editor', View: FilesMenu, offered: ({ view }) => view.addFiles !== undefined },
  { id: 'editor', place: 'editor', View: Code, offered: withCode },
  { id: 'design', place: 'editor', View: Quiz, offered: (store) => !withCode(store) },
  { id: 'actions', place: 'actions', View: Actions },
  { id: 'summary', place: 'verdict', View: Summary },
  { id: 'results', place: 'results', View: Results },
  {
    id: 'preview',
    place: 'tools',
    View: lazy<PaneProps>(async () => (await import('../preview/Preview.js')).Preview),
    offered: ({ view, choice }) => view.preview !== undefined || Boolean(choice.state.servers?.length),
    keepMounted: 'once opened',
    button: { icon: 'page', label: (lang) => sayOfPreview(lang, 'preview') },
  },
  {
    id: 'run',
    place: 'tools',
    View: RunPanel,
    offered: ({ view }) => view.world !== undefined,
    keepMounted: 'always',
    button: { icon: 'timeline', label: (lang) => sayOfRuns(lang, 'short') },
  },
  {
    id: 'console',
    place: 'tools',
    View: Console,
    offered: withCode,
    keepMounted: 'once opened',
    button: { icon: 'console', label: (lang) => sayOfConsole(lang, 'console'), Badge: ConsoleBadge },
  },
  {
    id: 'terminal',
    place: 'tools',
    View: TerminalPane,
    offered: ({ choice }) => choice.state.chosen === 'webcontainer',
    keepMounted: 'once opened',
    button: { icon: 'terminal', label: (lang) => sayOfContainer(lang, 'terminal') },
  },
  {
    id: 'pictures',
    place: 'tools',
    View: lazy<PaneProps>(async () => (await import('../images/Pictures.js')).Pictures),
    offered: ({ view }) => view.pictures,
    keepMounted: 'once opened',
    button: {
      icon: 'pictures',
      label: (lang) => sayOfImages(lang, 'short'),
      name: (lang) => sayOfImages(lang, 'title'),
    },
  },
  {
    id: 'model',
    place: 'tools',
    View: lazy<PaneProps>(async () => (await import('../real-model/RealModel.js')).RealModel),
    offered: ({ view }) => view.modelCriteria !== undefined,
    keepMounted: 'once opened',
    button: { icon: 'chat', label: (lang) => sayOfModel(lang, 'short') },
  },
  {
    id: 'solution',
    place: 'tools',
    View: lazy<PaneProps>(async () => (await import('../solution/SolutionDiff.js')).SolutionDiff),
    offered: ({ view }) => view.hasSolution,
    button: {
      icon: 'compare',
      label: (lang) => sayOfSolution(lang, 'solution'),
      name: (lang, shown) => sayOfSolution(lang, shown ? 'hideSolution' : 'showSolution'),
    },
  },
  {
    id: 'versions',
    place: 'tools',
    View: lazy<PaneProps>(async () => (await import('../versions/VersionList.js')).VersionList),
    offered: ({ state }) => !state.trying,
    button: { icon: 'clock', label: (lang) => sayOfWork(lang, 'versions') },
  },
  {
    id: 'hand-in',
    place: 'tools',
    View: HandIn,
    offered: ({ state }) => !state.trying,
    button: {
      icon: 'download',
      label: (lang) => sayOfWork(lang, 'handInShort'),
      name: (lang) => sayOfWork(lang, 'handIn'),
    },
  },
  {
    id: 'author',
    place: 'tools',
    View: lazy<PaneProps>(async () => (await import('../author/AuthorPanel.js')).AuthorPanel),
    offered: ({ view }) => view.forAuthor,
    keepMounted: 'once opened',
    button: {
      icon: 'pencil',
      label: (lang) => sayOfAuthor(lang, 'short'),
      name: (lang) => sayOfAuthor(lang, 'panel'),
    },
  },
  { id: 'check-notice', place: 'notices', View: CheckNotice },
  { id: 'work-notices', place: 'notices', View: WorkNotices },
  { id: 'runtime-notice', place: 'notices', View: RuntimeNotice },
  { id: 'trying-notice', place: 'notices', View: TryingNotice },
  {
    id: 'runtime',
    place: 'footer',
    View: RuntimeBar,
    offered: ({ view }) => view.webcontainer.use !== 'off',
  },
  { id: 'saved', place: 'footer', View: SavedMark },
  { id: 'download', place: 'footer', View: DownloadButton, offered: withCode },
];
