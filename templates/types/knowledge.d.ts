// What address.js and knowledge.js give the search and the Diagnose page.

/** data/ID.js, which tools/adm/site/diagnose_data.py writes. */
interface EntryData {
  summary: string;
  status: string;
  evidence: string;
  symptoms: string[];
  interventions: [id: string, when: string][];
  /** For a diagnosis, the interventions that helped in its cases. */
  helped?: string[];
  /** For a diagnosis, a sentence on each intervention that its cases tried. */
  records?: Record<string, string>;
  /** For a symptom, the retired diagnoses that name it. */
  formerly?: string[];
  /** The address behind the anchor of each heading. */
  titles: Record<string, string>;
  parts: [
    path: string,
    hash: string,
    role: string,
    title: string,
    html?: string,
    rivals?: string[],
  ][];
}

interface ManualPart {
  address: string;
  hash: string;
  /** Its tag, such as "criterion". */
  role: string;
  title: string;
  /** For an alternative, the other diagnoses that it links to. */
  rivals: string[];
  /** Its text, if the page quotes such parts. The build escaped it. */
  html: string;
}

interface Knowledge {
  manual: ManualData;
  addresses: Addresses;
  /** Load the entries that these name. The rest answers only for what is loaded. */
  need(typed: string[]): Promise<void>;
  /** Whether the manual has the entry of this address, and it has not loaded. */
  isAwaited(address: string): boolean;
  /** The site is known to have another manual by now. */
  readonly isOutdated: boolean;
  /** Find that out. */
  compareWithSite(): Promise<void>;
  entry(id: string): EntryData | undefined;
  part(address: string): ManualPart | undefined;
  parts(id: string, ...roles: string[]): ManualPart[];
  /** `address` is where the part is now, and may name nothing. `asked` is from before any rename. */
  locate(typed: string): { address: string; asked: string; hash: string; removal: string };
  /** Only the `address` of that. */
  resolve(typed: string): string;
  /** Whether the text at an address differs from what was cited. */
  hasChanged(address: string, hash: string): boolean;
  /** Why an address was removed, if the manual says. */
  removal(address: string): string;
  /** These diagnoses in the order of `adm match`, with those that are no candidates last. */
  inMatchOrder(diagnoses: string[], symptoms: string[]): string[];
  /** A symptom itself, or if it is retired, the live ones that follow it. */
  liveSymptoms(id: string): string[];
  /** The same, but a retired one stays if a diagnosis still names it, or nothing follows it. */
  withSuccessors(id: string): string[];
  /** A sentence on an entry's retirement, or "" if it is live. */
  retirement(id: string): string;
}

interface Addresses {
  /** Whether it is meant as an address, a citation or a link, and not as words. */
  isAddress(typed: string): boolean;
  /** The address that was meant, and a citation's hash. `isExact` says which are spelt right. */
  read(typed: string, isExact: (address: string) => boolean): { asked: string; hash: string };
  /** Where an address is after all its moves, and why it was removed, if it was. */
  fate(asked: string): { now: string; removal: string };
  /** The address itself, then each one that contains it. */
  lineage(address: string): string[];
}

interface Adm {
  addresses(manual: ManualData): Addresses;
  knowledge(manual: ManualData): Knowledge;
}
