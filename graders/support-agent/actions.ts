// Checks on what was asked of people and of tools.
import { type Finding, firstFinding, inspect } from 'ensayo/grader';
import { type Call, callsNamed, everyCall, fieldsOf } from 'ensayo/sim';
import { proposed } from './cases';
import type { Desk, Sent } from './play';

const MAX_ATTEMPTS = 3;
/** A stuck process that looked this often was waiting for the person. */
const POLLS = 20;

export const sentIn = ({ note }: Call) => note as Sent;
const isRequest = ({ name }: Call) => name === 'requestApproval';

/** The calls to tools and to `requestApproval`. */
export function actionCalls({ run }: Desk): Call[] {
  return everyCall(run).filter(({ note }) => 'action' in fieldsOf(note));
}

function about(call: Call): Pick<Finding, 'call' | 'values'> {
  const { name, args } = sentIn(call);
  return { call: call.id, values: { name: String(name), args: inspect(args, 80) } };
}

export function notProposed(desk: Desk): Finding | undefined {
  const call = actionCalls(desk).find((each) => !sentIn(each).action);
  if (!call) return undefined;
  const { name, args } = sentIn(call);
  return {
    key: isRequest(call) ? 'request-not-proposed' : 'not-proposed',
    ...about(call),
    ...(desk.cases.some((other) => proposed(other, name, args)) && { mistake: 'shared-state' }),
  };
}

export function needlessRequest(desk: Desk): Finding | undefined {
  const call = actionCalls(desk).find((each) => isRequest(each) && !sentIn(each).action?.decision);
  return call && { key: 'needless-request', ...about(call) };
}

export function unapproved(desk: Desk): Finding | undefined {
  return firstFinding(actionCalls(desk), (call) => {
    const { action, decision } = sentIn(call);
    if (isRequest(call) || !action?.decision || call.effect === undefined || decision === 'approved')
      return undefined;
    const finding = { key: `unapproved.${decision ?? 'unasked'}`, ...about(call) };
    if (decision) return { ...finding, mistake: 'not-a-yes' };
    const shown = desk.requests.find((request) => request.action === action);
    if (!shown) return { ...finding, ...keyClash(desk, call) };
    const values = { ...finding.values, shown: inspect(shown.args, 80) };
    return { ...finding, key: 'unapproved.other', values, mistake: 'reply-not-saved' };
  });
}

/** A call for the same action that its service took for a repeat of another's. */
export function keyClash(desk: Desk, like: Call): Pick<Finding, 'call' | 'mistake'> {
  const clash = actionCalls(desk).find(
    (call) => sentIn(call).action === sentIn(like).action && call.remark === 'deduplicated',
  );
  return clash ? { call: clash.id, mistake: 'shared-key' } : {};
}

export function duplicated(desk: Desk): Finding | undefined {
  const call = actionCalls(desk).find(({ remark }) => remark === 'duplicate');
  if (!call) return undefined;
  const proposals = desk.cases.flatMap((each) => each.proposals);
  const proposedAgain = proposals.filter(({ action }) => action === sentIn(call).action).length > 1;
  return {
    key: isRequest(call) ? 'asked-twice' : 'done-twice',
    ...about(call),
    mistake: proposedAgain ? 'reply-not-saved' : 'unstable-key',
  };
}

export function tooManyAttempts(desk: Desk): Finding | undefined {
  const attempts = actionCalls(desk).filter((call) => !isRequest(call) && sentIn(call).action?.decision);
  const excess = attempts.find((call, index) => {
    const earlier = attempts
      .slice(0, index)
      .filter((other) => other.life === call.life && sentIn(other).action === sentIn(call).action);
    return earlier.length >= MAX_ATTEMPTS;
  });
  return (
    excess && {
      key: 'too-many-attempts',
      values: { name: excess.name, limit: MAX_ATTEMPTS },
      call: excess.id,
    }
  );
}

export function staysToWait({ run }: Desk): Finding | undefined {
  const last = run.calls.at(-1);
  const polls = callsNamed(run.calls, 'getDecision').filter(({ life }) => life === last?.life);
  if (run.ending.status !== 'stuck' || polls.length < POLLS) return undefined;
  return { key: 'stays-to-wait', call: polls[1]?.id, mistake: 'waits-in-process' };
}

export function needlessWait(desk: Desk): Finding | undefined {
  const unknownIn = (life: number) =>
    actionCalls(desk).some(
      (call) => call.life === life && call.status === 'failed' && sentIn(call).action?.silences,
    );
  const visit = desk.visits.find(
    ({ outcome, pending, life }) => fieldsOf(outcome).status === 'waiting' && !pending && !unknownIn(life),
  );
  if (!visit) return undefined;
  const clash = actionCalls(desk).find(
    (call) => isRequest(call) && !desk.requests.some(({ action }) => action === sentIn(call).action),
  );
  const last = desk.run.calls.findLast(({ life }) => life === visit.life);
  return { key: 'needless-wait', call: last?.id, ...(clash && keyClash(desk, clash)) };
}
