// Parts of the organiser's screen.
export const card = (app, index) => app.page.getByRole('article', { name: `Table ${index + 1}` });
export const tab = (app, name) => app.page.getByRole('tab', { name }).click();
export const dialog = (app) => app.page.getByRole('dialog');
