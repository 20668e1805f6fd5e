// What page.js gives the other scripts. A script that adds to `adm` extends this interface.

type Child = Node | string | false | null | undefined;

interface ManualData {
  revision: string;
  /** Of the entries and the moves. */
  version: string;
  entries: Record<string, { url: string; title: string; hash: string }>;
  /** Each live diagnosis, with the symptoms that it names. */
  diagnoses: Record<string, string[]>;
  /** For a diagnosis, each set of symptoms that its cases have, and how many have it. */
  cases: Record<string, [symptoms: string[], count: number][]>;
  moves: {
    moved: Record<string, string>;
    removed: Record<string, string>;
    retired: Record<string, { reason: string; by: string[] }>;
    /** The hash that a retired entry had before, unless it was edited since. */
    retired_hashes: Record<string, string>;
    pages: Record<string, string>;
  };
}

type CaseRow = [
  url: string,
  title: string,
  symptoms: string[],
  /** Each as it was printed, and then as each of its signatures. */
  errors: string[][],
  /** Without one, a single pair with no ID says so. */
  causes: [id: string, grounds: string][],
  trials: [id: string, result: string][],
];

interface Adm {
  root: URL;
  search: "off" | "on" | "semantic";
  /** Differs between any two builds that differ. */
  stamp: string;
  url(path: string): string;
  make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties?: Partial<HTMLElementTagNameMap[Tag]>,
    ...children: (Child | Child[])[]
  ): HTMLElementTagNameMap[Tag];
  load(name: "manual"): Promise<ManualData>;
  load(name: "version", afresh: true): Promise<string>;
  load(name: "cases"): Promise<CaseRow[]>;
  load(name: string): Promise<unknown>;
  recall<Value>(key: string, fallback: Value): Value;
  remember(key: string, value: unknown): boolean;
  entryLink(manual: ManualData, id: string): HTMLAnchorElement;
  /** From frame.js: give each block of code that lacks one a button to copy it. */
  offerCopying(): void;
  /** From article.js: the form that reports what a reader sought in vain, or "" if there is none. */
  gapUrl(title: string, sought: string): string;
}

declare const adm: Adm;
