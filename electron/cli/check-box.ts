import { Command } from 'commander';
import { Refusal } from '../core/game/refusal.ts';

export function checkBoxCommand(): Command {
  return new Command('check-box')
    .description('test a box against the protocol, with nobody touching it')
    .requiredOption('--port <path>', 'the serial port of the box, such as /dev/ttyUSB0 or COM3')
    .action(async ({ port }: { port: string }) => {
      if (!port.trim()) throw new Refusal('--port cannot be empty.');
      const { checkBox } = await import('../devices/serial/conformance.ts');
      const { openSerialWire } = await import('../devices/serial/serial-wire.ts');
      const results = await checkBox(port, (listener) => openSerialWire(port, listener));
      for (const { check, passed, detail } of results) {
        console.log(`${passed ? 'ok  ' : 'FAIL'}  ${check.padEnd(9)}  ${detail}`);
      }
      if (!results.every(({ passed }) => passed)) process.exitCode = 1;
    });
}
