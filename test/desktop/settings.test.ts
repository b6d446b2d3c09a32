// What can only be checked as settings here, since it takes effect on other systems.
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';
import { menuTemplate } from '../../electron/desktop/menu-template.ts';
import { root } from '../../scripts/runtime.mjs';

test('macOS has the menus that give it Cmd+Q, Cmd+W and Cmd+M', () => {
  const roles = (platform) => menuTemplate(platform, []).flatMap(({ role }) => role ?? []);
  expect(roles('darwin')).toEqual(['appMenu', 'fileMenu', 'editMenu', 'windowMenu', 'help']);
  expect(roles('win32')).toEqual(['fileMenu', 'editMenu', 'help']);
});

test('packages keep every language pack, and the AppImage needs no libfuse2', async () => {
  const config = await getConfig(root, null, null);
  await validateConfiguration(config, { isEnabled: false });
  expect(config.electronLanguages).toBeUndefined();
  expect(config.toolsets.appimage).toMatch(/^[1-9]/);
});
