import { app, Menu, shell, type MenuItemConstructorOptions } from 'electron';
import { description } from '../../package.json' with { type: 'json' };
import icon from './resources/icon.png?asset';

export function installMenu(dataDir: string): void {
  app.setAboutPanelOptions({
    applicationName: 'Shutbox',
    applicationVersion: app.getVersion(),
    copyright: `${description}.\nFree software, under the MIT licence.`,
    iconPath: icon,
  });
  const template: MenuItemConstructorOptions[] = [
    process.platform === 'darwin' ? { role: 'appMenu' } : { role: 'fileMenu' },
    { role: 'editMenu' },
    // No zoom: a screen takes its scale from the size of the window.
    { label: 'View', submenu: [{ role: 'togglefullscreen' }, { role: 'reload' }] },
    {
      role: 'help',
      submenu: [
        { label: 'Open the Folder of Data and Logs', click: () => void shell.openPath(dataDir) },
        { role: 'about' },
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
