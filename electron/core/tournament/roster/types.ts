// What the reader of entrant lists is told, and what it answers.
import type { PlayerName } from '../../game/players.ts';

export interface GridRow {
  /** From 1, as a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** What a workbook shows of a sheet, beyond its values. Rows count from 1, and columns from 0. */
export interface Looks {
  readonly isHidden: boolean;
  readonly hiddenRows: ReadonlySet<number>;
  /** The columns of each row that are struck through. */
  readonly struck: ReadonlyMap<number, readonly number[]>;
}

export interface WorkbookSheet {
  readonly name: string;
  readonly looks?: Looks | undefined;
  readonly cells: readonly (readonly string[])[];
}

/** By heading, or by number from 1. Text can hold several, parted by commas. */
export type ColumnName = string | number;

/** What the organiser has marked. The reader works out whatever is not given. */
export interface Marks {
  /** By name, or by number from 1. */
  readonly sheet?: string | number | undefined;
  /** The header's row, or 0 for none. */
  readonly header?: number | undefined;
  /** Joined in this order. */
  readonly columns?: readonly ColumnName[] | undefined;
  readonly partner?: readonly ColumnName[] | undefined;
  readonly seed?: readonly ColumnName[] | undefined;
  readonly keep?: readonly number[] | undefined;
  readonly leaveOut?: readonly number[] | undefined;
  /** Rows that are somebody new, although a known player has the name. */
  readonly strangers?: readonly number[] | undefined;
  /** Entrants are pairs, so "Ann & Bob", or two columns of names, are one entrant. */
  readonly pairs?: boolean | undefined;
}

export interface People {
  readonly known: readonly PlayerName[];
  /** Those who are in the tournament already. */
  readonly entered: readonly PlayerName[];
}

/** Columns count from 0. The cells of several are joined with a space. */
export interface Columns {
  readonly name: readonly number[];
  readonly partner: readonly number[];
  readonly seed: readonly number[];
}

export interface ListedEntrant {
  readonly name: string;
  readonly partner: string | null;
  readonly seed: number | null;
  readonly isNew?: boolean;
  readonly partnerIsNew?: boolean;
}

/** Remarks and the reasons for a doubt follow "Row 3". A reason for leaving out follows "as". */
export type Fate =
  | { readonly kind: 'header' }
  /** The columns are not chosen yet. */
  | { readonly kind: 'unread' }
  | {
      readonly kind: 'left-out';
      readonly reason: string;
      /** Somebody who is not coming, and whether they are in the tournament all the same. */
      readonly person?: ListedEntrant;
      readonly isEntered?: boolean;
    }
  /** `person` is who would be added if the row were kept. */
  | { readonly kind: 'doubt'; readonly reason: string; readonly person?: ListedEntrant }
  | { readonly kind: 'entered-already'; readonly entrant: ListedEntrant }
  | {
      readonly kind: 'added';
      readonly entrant: ListedEntrant;
      readonly remarks: readonly string[];
      readonly isKnown?: boolean;
    };

export interface ReadRow extends GridRow {
  readonly fate: Fate;
}

/** Two readings are plausible. The mark that `about` names settles it. */
export type Question =
  | { readonly about: 'sheet' | 'columns'; readonly text: string }
  | { readonly about: 'header' | 'rows'; readonly text: string; readonly rows: readonly number[] };

export interface Roster {
  /** Empty while there is a question. */
  readonly entrants: ListedEntrant[];
  readonly question: Question | null;
  /** On the list as a whole. What became of each row is in `rows`. */
  readonly notes: readonly string[];
  /** Every row that is not empty. */
  readonly rows: readonly ReadRow[];
  /** One for each column, empty where it has none. */
  readonly headings: readonly string[];
  readonly columns: Columns;
  /** A workbook's sheets that are not empty, and the one that was read. */
  readonly sheets: readonly string[];
  readonly sheet: string | null;
}
