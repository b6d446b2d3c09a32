import type { CsvStyle } from '../../database/csv.ts';

export interface FileKind {
  readonly name: string;
  readonly extensions: string[];
}

/** What the features need from the desktop around it. A choice that is cancelled gives null. */
export interface Shell {
  chooseFileToSave(suggestedName: string, kind: FileKind): Promise<string | null>;
  chooseFileToOpen(kind: FileKind): Promise<string | null>;
  /** How this computer's spreadsheet expects a CSV file to be written. */
  csvStyle(): Promise<CsvStyle>;
  toggleFullScreen(): void;
  /** Says that `showOnTv` is likely to follow. */
  prepareTv(tournament: string | null): void;
  /** Shows a tournament, or else the main table, in the window for the TV, opening that if need be. */
  showOnTv(tournament: string | null): void;
  /** One of the app's screens as a PDF, once it has marked itself `data-ready`. */
  print(route: string, landscape: boolean): Promise<Uint8Array>;
  /** Where the page for phones was built. */
  readonly phonePage: string;
  /** Records a fault in the program, as opposed to a request that was refused. */
  logError(error: unknown): void;
}
