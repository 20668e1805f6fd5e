// What the search scripts give one another, and the other scripts.

interface Adm {
  /** The live symptoms that fit a complaint, best first, and whether even the best fits poorly. */
  rankSymptoms(text: string): Promise<RankedSymptoms>;
  /** The same, with like cases. Each text may be an error, and `gist` is all without stack frames. */
  leadsFor(texts: string[], gist: string): Promise<Leads>;
  /** Filled by the scripts that search/dialog.js loads for the first search. */
  finder: Finder;
}

interface RankedSymptoms {
  ids: string[];
  weak: boolean;
}

interface Leads extends RankedSymptoms {
  cases: LikeCase[];
}

interface LikeCase {
  url: string;
  title: string;
  symptoms: string[];
  causes: CaseRow[4];
  trials: CaseRow[5];
  /** What it shares with the description: "error", "words" or "symptom". */
  why: string;
  error?: string;
}

interface Matches<Key> {
  /** Best first, each with the share of the query's words that it has. */
  found: { key: Key; share: number }[];
  weak: boolean;
}

interface LikeError {
  /** Among all the cases. */
  place: number;
  url: string;
  title: string;
  symptoms: string[];
  /** Its message that is like the query. */
  error: string;
}

type SearchFilters = Record<string, string>;

interface Finder {
  answer(query: string, filters: SearchFilters): Promise<Answer>;
  /** `errors` are the cases with a like error. */
  rankSymptoms(texts: string[], gist: string, errors: LikeError[]): Promise<RankedSymptoms>;
  leadsFor: Adm["leadsFor"];
  /** A sentence, or "" if the site has an index. */
  whyNoIndex: string;
  titlesOf(manual: ManualData, ids: string[]): [id: string, title: string][];
  byTitle<Key>(titles: [Key, string][], text: string): Matches<Key>;
  /** In the order of their places. */
  liveSymptoms(manual: ManualData): string[];
  /** Nothing, if the query is words. */
  byAddress(query: string): Promise<Answer | undefined>;
  /** The live symptoms that an address leads to: its own, or those that follow a retired one. */
  symptomsAt(query: string): Promise<string[]>;
  /** `S3` may be short for S003, or a word. */
  isShortId(query: string): boolean;
  /** Symptoms by their place among the live ones, best first. */
  byMeaning(text: string): Promise<{ places: number[]; weak: boolean }>;
  byWords(text: string, filters: SearchFilters): Promise<WordMatches>;
  /** The cases that have an error like this one, best first. */
  byError(text: string): Promise<LikeError[]>;
  /** As `words` in adm/search/words.py. */
  plainWords(text: string): string[];
  /** The page of each live symptom, or of each case, or nothing where the filters hide it. */
  pagesInOrder(key: "place" | "case", filters: SearchFilters): Promise<(Found | undefined)[]>;
  filterChoices(): Promise<Record<string, string[]>>;
  /** The words of a query that are worth looking for. */
  terms(text: string): string[];
  pageRow(page: Found, hasAll: boolean): Promise<HTMLLIElement>;
}

interface Answer {
  note: string;
  /** Each result, made only when it is shown. */
  rows: (() => HTMLLIElement | Promise<HTMLLIElement>)[];
  /** Nothing fits well, so the dialog says what to do next. */
  weak?: boolean;
  /** The note is to be read before a result is followed. */
  warns?: boolean;
  hasFailed?: boolean;
  choices?: Record<string, string[]>;
}

interface WordMatches {
  /** Best first. */
  pages: (Found & { share: number; hasPhrase: boolean })[];
  /** Those with all the words, in Pagefind's own order. */
  complete: Found[];
  weak: boolean;
}

// As much of Pagefind's API as is used.

interface Pagefind {
  options(options: object): Promise<void>;
  filters(): Promise<Record<string, Record<string, number>>>;
  search(term: string | null, options?: object): Promise<{ results: Found[] }>;
}

interface Found {
  id: string;
  score: number;
  data(): Promise<{
    content: string;
    excerpt: string;
    meta: { title: string; id?: string; summary?: string };
    filters: Record<string, string[] | undefined>;
    anchors: { id: string }[];
    sub_results: {
      excerpt: string;
      anchor?: { id: string };
      weighted_locations: { balanced_score: number }[];
    }[];
  }>;
}
