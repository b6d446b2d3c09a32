import { Command } from 'commander';
import { Refusal } from '../core/game/refusal.ts';

export function checkBoxCommand(): Command {
  return new Command('check-box')
    .description('test a box against the protocol, with nobody touching it')
    .requiredOption('--port <path>', 'the serial port of the box, such as /dev/ttyUSB0 or COM3')
    .action(async ({ port }: { port: string }) => {
      if (!port.trim()) throw new Refusal('--port cannot be empty.');
      const { checkBox } = await import('../devices/serial/conformance.ts');
      const { PortManager } = await import('../devices/serial/port-manager.ts');
      const loan = new PortManager().lendChosen({ name: 'check-box' }, port);
      const results = await checkBox(port, loan.dial).finally(() => loan.end());
      for (const { check, passed, detail } of results) {
        console.log(`${passed ? 'ok  ' : 'FAIL'}  ${check.padEnd(9)}  ${detail}`);
      }
      if (!results.every(({ passed }) => passed)) process.exitCode = 1;
    });
}
