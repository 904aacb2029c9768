import type { FunctionComponent } from 'preact';
import type { CriterionReport } from '../../core/report-schema.js';
import { Author } from '../author/Author.js';
import { Hints } from '../help/Hints.js';
import { Solution } from '../help/Solution.js';
import { Pictures } from '../images/Pictures.js';
import { RunLink, RunPanel } from '../runs/RunPanel.js';
import { WorkTools } from '../work/WorkTools.js';
import type { Checked, WorkbenchState, WorkbenchStore } from './store.js';

/** A panel is rendered again whenever the state changes, and returns `null` where it has nothing to show. */
export interface PanelProps {
  store: WorkbenchStore;
  state: WorkbenchState;
  lang: string;
}

export interface CriterionPanelProps extends PanelProps {
  checked: Checked;
  result: CriterionReport;
}

interface Slots {
  /** Under each judged criterion, whatever its status. */
  underCriterion: FunctionComponent<CriterionPanelProps>[];
  afterResults: FunctionComponent<PanelProps>[];
}

/** These panels load with the workbench, so each keeps its heavy part behind `lazy`. */
export const SLOTS: Slots = {
  underCriterion: [RunLink, Hints],
  afterResults: [RunPanel, Pictures, Solution, WorkTools, Author],
};
