import { PASS_ROLES } from '../../electron/api/roles.ts';
import { TestApp } from './open-app.ts';

/** A feature would revoke, on its arrival, a pass whose subject does not exist. */
class TrustingApp extends TestApp {
  async open() {
    await super.open();
    this.app.passes.onArrival(PASS_ROLES, () => {});
    return this;
  }
}

export function openForMadeUpPasses() {
  return new TrustingApp().open();
}
