const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** A number that follows a right-to-left name is drawn before it, unless a mark comes between. */
export function beforeNumber(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `${name}\u200e` : name;
}
