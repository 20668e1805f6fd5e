// An incident, its verdict, and the values that the Diagnose page shows of them.

interface Finding {
  /** Of the text that was judged. */
  hash: string;
  holds: string;
  basis: string;
  evidence: string;
  tried: string;
  settle: string;
  /** The text that was judged, if it was judged on this page. */
  wording?: string;
}

interface Trial {
  intervention: string;
  result: string;
  basis: string;
  evidence: string;
}

interface Remedy {
  id: string;
  /** The supported one that leads to it. */
  diagnosis: string;
  when: string;
  obstacle: "" | "retired" | "failed" | "unmet";
}

interface Incident {
  title: string;
  subject: string;
  date: string;
  source: string;
  errors: string[];
  reportedCause: string;
  trials: Trial[];
  trace: string;
  notes: string;
  symptoms: string[];
  diagnoses: string[];
  /** By address. */
  findings: Record<string, Finding>;
  /** The outcome of each entry as the reader last knew it. */
  outcomes: Record<string, string>;
  /** The entries that the reader passed over, and the questions that they could not answer. */
  aside: string[];
  /** It was the worksheet of version 0.1, and has not been edited since. */
  isAdopted?: boolean;
  /** In milliseconds since 1970. */
  updated: number;
}

interface Verdict {
  /** What the finding on an address counts as. */
  holds(address: string): string;
  /** Whether the manual has changed or lost the text that a finding judged. */
  isStale(address: string): boolean;
  diagnoses: { id: string; outcome: string; open: string[] }[];
  symptoms: { id: string; benign: string[] }[];
  unexplained: string[];
  /** Of each symptom and diagnosis. */
  outcomes: Record<string, string>;
  isHarmless: boolean;
  /** What the findings make of any diagnosis. */
  conclude(id: string): { outcome: string; open: string[] };
  /** The diagnoses that have an outcome, in the order of `adm match`. */
  concluded(outcome: string): string[];
  /** Those whose intervention the manual has, each with the result that it counts as. */
  trials: Trial[];
  /** The interventions that helped. */
  helped: string[];
  /** Those of them that did not fail later. */
  fixes: string[];
  /** Those that helped, and failed later. */
  relapsed: string[];
  /** The outcomes that the manual has changed since the reader last knew them. */
  changes: { id: string; outcome: string; was: string }[];
  /** What a diagnosis offers: its own interventions, and then what helped in its cases. */
  remedies(diagnosis: string): Remedy[];
  unweighed: string[];
  canBeSupported(diagnosis: string): boolean;
  /** The diagnoses that there is still something to ask about. */
  left: string[];
  next: { do: string; address: string | null };
}

interface Matched {
  diagnoses: { id: string; matched: string[]; unobserved: string[] }[];
  unexplained: string[];
}

/** The field that the reader last changed. */
interface Editing {
  /** Of a finding or of a trial's intervention, or "errors", or "" for the incident itself. */
  address: string;
  /** Which of that intervention's trials, from "0". */
  trial?: string;
  field: string;
  /** It is in the next step, and not in the full worksheet. */
  isGuided: boolean;
}

type Values = Record<string, unknown>;

interface Adm {
  parseToml(text: string): Values;
  fill(target: Element, template: HTMLTemplateElement, values: Values): void;
  toMarkdown(report: Element): string;
  reasoning: {
    match(diagnoses: ManualData["diagnoses"], symptoms: string[]): Matched;
    holds(finding: Finding | undefined): string;
    conclude(
      criteria: string[],
      exclusions: string[],
      findings: Incident["findings"],
    ): { outcome: string; open: string[] };
  };
  match(symptoms: string[], known: Knowledge): Matched;
  incident: {
    blank(): Incident;
    blankFinding(hash: string): Finding;
    blankTrial(intervention: string): Trial;
    isBlank(finding: Finding): boolean;
    isGrounded(grounds: { basis: string; evidence: string }): boolean;
    /** The trial itself, or a copy with the result that it counts as. */
    counted(trial: Trial): Trial;
    trialsOf(incident: Incident, intervention: string): Trial[];
    /** The line that has an error's message, if the text has such a line. */
    messageIn(text: string): string | undefined;
    /** Whether a text seems to be a program's output, and not a person's sentence. */
    isPrinted(text: string): boolean;
    name(incident: Incident, known: Knowledge): string;
    /** Add symptoms and diagnoses, and take back those that were set aside. */
    include(incident: Incident, ids: string[]): void;
    /** False if that cost an answer. */
    add(incident: Incident, address: string, finding: Finding): boolean;
    merge(incident: Incident, address: string, finding: Finding): void;
    renamed(incident: Incident, known: Knowledge): Incident;
  };
  store: {
    newId(): string;
    /** The last edited first. */
    all(): (Incident & { key: string })[];
    read(id: string): Incident | null;
    edit(id: string, fallback: Incident, change: (incident: Incident) => Incident): void;
    remove(id: string): void;
    isSaved(id: string): boolean;
    /** The incident that was last opened or edited, in any tab. */
    inHand(): string;
    takeInHand(id: string): void;
    /** The new incident's ID, or "". */
    adoptWorksheet(): string;
  };
  incidentFile: {
    read(
      bytes: Uint8Array,
      known: Knowledge,
    ): { incident: Incident; revision: string; conflicts: string[] };
    /** A brief file has no blank findings to fill in. */
    write(incident: Incident, known: Knowledge, isBrief?: boolean): string;
    /** With a title and a date, and less the IDs that are `gone`. */
    asCase(incident: Incident, known: Knowledge): { incident: Incident; gone: string[] };
    /** The name of its file, without a suffix. */
    stem(incident: Incident, known: Knowledge): string;
  };
  /** Its `next` is none of `aside`. */
  verdict(incident: Incident, known: Knowledge, aside?: string[]): Verdict;
  guidedVerdict(incident: Incident, known: Knowledge): Verdict;
  views: {
    link(id: string, known: Knowledge): Values;
    remedy(remedy: Remedy, known: Knowledge): Values;
    plan(remedy: Remedy, verdict: Verdict, known: Knowledge): Values;
    /** The diagnoses that are no candidates, but that the candidates or the symptoms point to. */
    outsiders(symptoms: string[], known: Knowledge): string[];
    question(
      address: string,
      incident: Incident,
      verdict: Verdict,
      known: Knowledge,
      editing?: Editing,
    ): Values & { address: string; answer: string };
    candidates(incident: Incident, known: Knowledge): Values;
    sheets(incident: Incident, verdict: Verdict, known: Knowledge, editing?: Editing): Values;
    shown(symptoms: string[], known: Knowledge): Matched["diagnoses"];
  };
  stepValues(incident: Incident, verdict: Verdict, known: Knowledge, pinned: Editing | undefined, askedFor: string): Values;
  reportValues(incident: Incident, verdict: Verdict, known: Knowledge): Values;
}
