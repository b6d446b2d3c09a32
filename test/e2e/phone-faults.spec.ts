import { faultsOnPhone, LONG_NAME } from '../support/phone-faults.ts';
import { expect, test } from '../support/phones.ts';

test('the check of a phone screen finds each kind of fault', async ({ openPhone }) => {
  const { page } = await openPhone('about:blank');
  await page.setContent(`
    <meta name="viewport" content="width=device-width" />
    <body style="margin: 0; width: 400px; height: 700px">
    <p style="font-size: 13px">Small</p>
    <p style="width: 60px; overflow: hidden">${LONG_NAME}</p>
    <p style="width: 1px; overflow-wrap: anywhere">27</p>
    <button style="width: 43px; height: 60px; font-size: 14px">Go</button>
    <button style="width: 44px; height: 44px; font-size: 14px">OK</button>`);
  expect(await page.evaluate(faultsOnPhone, { width: 360, height: 640, fitted: true })).toEqual([
    'scrolls sideways: 400 px wide',
    expect.stringMatching(/^scrolls down/),
    'text of 13 px: Small',
    `cut short: ${LONG_NAME}`,
    'a number on two lines: 27',
    'target of 43x60: Go',
  ]);
});
