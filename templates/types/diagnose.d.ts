// What the scripts of the Diagnose page give one another.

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
  /** What a diagnosis offers: its own interventions, and then what helped in its cases. */
  remedies(diagnosis: string): Remedy[];
  unweighed: string[];
  next: { do: string; address: string | null };
}

interface Matched {
  diagnoses: { id: string; matched: string[]; unobserved: string[] }[];
  unexplained: string[];
}

/** The field that the reader last changed. */
interface Editing {
  address: string;
  field: string;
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
    isBlank(finding: Finding): boolean;
    add(incident: Incident, address: string, finding: Finding): void;
    renamed(incident: Incident, known: Knowledge): Incident;
  };
  store: {
    newId(): string;
    ids(): string[];
    read(id: string): Incident | null;
    edit(id: string, fallback: Incident, change: (incident: Incident) => Incident): void;
    remove(id: string): void;
    isSaved(id: string): boolean;
    adoptWorksheet(): boolean;
  };
  incidentFile: {
    read(bytes: Uint8Array, known: Knowledge): { incident: Incident; revision: string };
    write(incident: Incident, known: Knowledge): string;
  };
  verdict(incident: Incident, known: Knowledge): Verdict;
  views: {
    link(id: string, known: Knowledge): Values;
    remedy(remedy: Remedy, known: Knowledge): Values;
    candidates(incident: Incident, known: Knowledge): Values;
    sheets(incident: Incident, verdict: Verdict, known: Knowledge, editing?: Editing): Values;
    shown(symptoms: string[], known: Knowledge): Matched["diagnoses"];
  };
  reportValues(incident: Incident, verdict: Verdict, known: Knowledge): Values;
}
