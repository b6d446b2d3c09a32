import { app, session, systemPreferences, type WebContents } from 'electron';
import { isAppPage } from './app-protocol.ts';
import { roleOf } from './windows.ts';

interface Asker {
  readonly isMainFrame: boolean;
  readonly requestingUrl?: string;
}

/** A page can draw itself and talk to the main process. It can go nowhere, and ask for nothing but a camera in use. */
export function lockDownPages(cameras: { readonly inUse: boolean }): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
  const { defaultSession } = session;
  const mayFilm = (page: WebContents | null, permission: string, asker: Asker): boolean =>
    permission === 'media' &&
    cameras.inUse &&
    page !== null &&
    roleOf(page) === 'organiser' &&
    asker.isMainFrame &&
    isAppPage(asker.requestingUrl);

  defaultSession.setPermissionRequestHandler((page, permission, answer, asked) => {
    const onlyVideo = 'mediaTypes' in asked && asked.mediaTypes?.join() === 'video';
    if (!onlyVideo || !mayFilm(page, permission, asked)) answer(false);
    else if (process.platform !== 'darwin') answer(true);
    else systemPreferences.askForMediaAccess('camera').then(answer, () => answer(false));
  });
  defaultSession.setPermissionCheckHandler(
    (page, permission, _origin, asked) =>
      asked.mediaType === 'video' && mayFilm(page, permission, asked),
  );
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
}
