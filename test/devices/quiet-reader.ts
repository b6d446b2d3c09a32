// Holds a port open in a process that has nothing else to do: `quiet-reader.ts PATH`. It answers
// whatever it hears with the share of its time that it has spent awake.
import { openSerialWire } from '../../electron/devices/serial/serial-wire.ts';

// With no timer at all, Node would settle its promises on the way out.
setInterval(() => {}, 600_000);

const wire = await openSerialWire(process.argv[2], {
  onBytes: () => wire.write(`${performance.eventLoopUtilization(start).utilization}\n`),
  onLost: () => process.exit(),
});
const start = performance.eventLoopUtilization();
wire.write('open\n');
