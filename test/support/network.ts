import { randomInt } from 'node:crypto';

/**
 * For SHUTBOX_PHONE_ADDRESS. All of 127.0.0.0/8 is loopback, and with an address of its own a test
 * finds its port still free after a restart.
 */
export function loopbackAddress() {
  return `127.${randomInt(1, 255)}.${randomInt(256)}.${randomInt(2, 255)}`;
}
