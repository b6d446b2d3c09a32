declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      listener: (
        name: string,
        attributes: () => Partial<Record<string, string>>,
        decodeEntities: (text: string) => string,
      ) => void,
    ): this;
    parse(xml: string): void;
  }
}
