// What the search scripts give one another, and the other scripts.

interface Adm {
  /** The live symptoms that fit a complaint, best first, and whether even the best fits poorly. */
  rankSymptoms(text: string): Promise<RankedSymptoms>;
  /** Filled by the scripts that search-dialog.js loads for the first search. */
  finder: Finder;
}

interface RankedSymptoms {
  ids: string[];
  weak: boolean;
}

interface LikeCase {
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
  rankSymptoms(text: string): Promise<RankedSymptoms>;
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
  byError(text: string): Promise<LikeCase[]>;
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
  choices?: Record<string, string[]>;
}

interface WordMatches {
  /** Best first. */
  pages: (Found & { hasAll: boolean; hasPhrase: boolean })[];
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
