import type { MenuItemConstructorOptions as Item } from 'electron';

/** On macOS a shortcut exists only if a menu has it: Cmd+W is in File, and Cmd+M in Window. */
export function menuTemplate(platform: NodeJS.Platform, help: Item[]): Item[] {
  const onMac = (item: Item): Item[] => (platform === 'darwin' ? [item] : []);
  return [
    ...onMac({ role: 'appMenu' }),
    { role: 'fileMenu' },
    { role: 'editMenu' },
    // No zoom: a screen takes its scale from the size of the window.
    { label: 'View', submenu: [{ role: 'togglefullscreen' }, { role: 'reload' }] },
    ...onMac({ role: 'windowMenu' }),
    { role: 'help', submenu: help },
  ];
}
