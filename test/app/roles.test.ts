// Every request and every topic under every role, against the table in who-may.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { calls } from '../../electron/api/contract.ts';
import { LIMITS } from '../../electron/api/network-limits.ts';
import { isWindow, PASS_ROLES, ROLES } from '../../electron/api/roles.ts';
import { FOR_PASSES } from '../../electron/api/topics.ts';
import { NOT_ALLOWED } from '../../electron/app/dispatch.ts';
import { root } from '../../scripts/runtime.mjs';
import { openForMadeUpPasses } from '../support/made-up-passes.ts';
import { TestApp } from '../support/open-app.ts';
import { MAY_CALL, MAY_READ, mayCall, mayRead } from '../support/who-may.ts';

/** Fits no request, so one that is allowed is refused for its input, and does nothing. */
const NONSENSE = [[]];
const ENDINGS = ['', ':home', ':OURS', ':OURS2', ':THEIRS', ':OURS:ME', ':OURS:YOU', ':THEIRS:ME'];

/** The views are only types, so their names are read from the source. */
function topicKinds() {
  const folder = join(root, 'electron', 'api');
  const source = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const bodies = source.join('').match(/^export interface \w*Views\b.*?^\}/gms);
  return [...bodies.join('').matchAll(/^ {2}(?:readonly )?(?:\[\w+: `|')?([\w-]+)/gm)]
    .map(([, kind]) => kind)
    .filter((kind) => !/^[A-Z]/.test(kind));
}

/** A window asks as IPC does. Every other role asks over a real socket. */
async function askers() {
  const { burst } = LIMITS;
  onTestFinished(() => void Object.assign(LIMITS, { burst }));
  Object.assign(LIMITS, { burst: Infinity });
  const [opened, serving] = await Promise.all([
    openForMadeUpPasses(),
    Object.assign(new TestApp(), { headless: true }).open(),
  ]);
  const byRole = {};
  for (const role of ROLES) {
    if (isWindow(role)) {
      const caller = { role, send: () => {} };
      byRole[role] = (name, input) => opened.app.dispatch(caller, name, input);
      continue;
    }
    const pass = PASS_ROLES.includes(role) && (await opened.app.passes.issue(role, 'OURS', 'ME'));
    const phone = await (role === 'visitor' ? serving : opened).phone(pass ? pass.token : null);
    expect(phone.identity.role).toBe(role);
    byRole[role] = phone.dispatch;
  }
  return Object.entries(byRole);
}

test('each role can make the requests, and read the topics, that the table gives it, and no others', async () => {
  const kinds = topicKinds();
  expect(kinds).toEqual(expect.arrayContaining(['records', 'table', 'desk', 'coach', 'boxes']));
  const topics = [...kinds, '', '__proto__'].flatMap((kind) => ENDINGS.map((end) => kind + end));
  const wrong = [];

  for (const [role, ask] of await askers()) {
    for (const name of Object.keys(calls)) {
      const { message } = await ask(name, NONSENSE);
      const isRight = mayCall(role, name) ? /was refused/.test(message) : message === NOT_ALLOWED;
      if (!isRight) wrong.push(`${role} calling ${name}: ${message}`);
    }
    for (const topic of topics) {
      const { ok } = await ask('topics.subscribe', { topics: [topic] });
      if (ok) await ask('topics.unsubscribe', { topics: [topic] });
      if (ok !== mayRead(role, topic)) wrong.push(`${role} reading ${topic}: ${ok}`);
    }
  }
  expect(wrong, 'test/support/who-may.ts must say the same as the contract').toEqual([]);
});

test('the table has no line too many, and no pass opens a topic that it leaves out', () => {
  expect(Object.keys(calls)).toEqual(expect.arrayContaining(Object.keys(MAY_CALL)));
  expect(['organiser', ...Object.keys(MAY_READ)].sort()).toEqual(ROLES.toSorted());
  for (const role of PASS_ROLES) {
    const opened = FOR_PASSES[role]({ token: '', role, subject: 'OURS', member: 'ME' });
    expect(opened.toSorted(), role).toEqual(MAY_READ[role].toSorted());
  }
});
