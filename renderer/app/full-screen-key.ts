/** As Electron's menu binds it. */
export const FULL_SCREEN_KEY = navigator.userAgent.includes('Macintosh') ? 'Ctrl+Cmd+F' : 'F11';
