// What the working parts of the Diagnose page give one another.

interface Desk {
  known: Knowledge;
  /** Of the open incident, in the browser's storage. */
  id: string;
  /** It has been there, though another tab may have deleted it since. */
  wasStored: boolean;
  editing?: Editing;
  /** A copy of the open incident as it is now. */
  incident(): Incident;
  /** With the data that is there. */
  draw(): void;
  /** Load what the incident needs, and draw it. */
  show(): Promise<void>;
  edit(change: (draft: Incident) => unknown): Promise<void>;
  /** Open a stored incident, or else a new one. */
  turnTo(id?: string, start?: Incident): void;
  /** By default, on the next step. */
  focus(selector?: string): void;
  /** Open each fold around an element. */
  unfold(target: Element): void;
  offerUndo(kind: string, name: string, undo: () => unknown): Promise<void>;
}

interface IncidentData {
  /** It never fails: `state` tells what came of it. */
  load(incident: Incident): Promise<void>;
  /** The same for what the next steps may need. Tells whether there is anything new to show. */
  loadAhead(incident: Incident): Promise<boolean>;
  compareWithSite(): Promise<void>;
  state(
    incident: Incident,
    verdict: Verdict,
  ): {
    hasFailed: boolean;
    isOutdated: boolean;
    /** What this tab takes for a change in the manual is one. */
    isCurrent: boolean;
    /** Also, all that the verdict rests on has loaded. */
    isComplete: boolean;
  };
}

/** By a button's `data-action`. */
type Actions = Record<string, (value: string, button: HTMLButtonElement) => unknown>;

interface PagePart {
  /** For the templates. */
  values?(incident: Incident, verdict: Verdict): Values;
  actions: Actions;
}

interface Notice extends Values {
  key: string;
  undo?(): unknown;
  /** It goes with the reader's next move. */
  isBrief?: boolean;
}

interface Adm {
  notices: {
    all(): Notice[];
    /** Show the notice `told_KIND` of bar.html, in place of the last such. Gives its key. */
    tell(kind: string, values?: Values): string;
    keep(isWanted: (notice: Notice) => unknown): void;
    take(key: string): Notice | undefined;
  };
  desk(known: Knowledge, data: IncidentData, draw: () => void): Desk;
  incidentData(known: Knowledge): IncidentData;
  /** The control's `data-address` and `data-trial` say whose field it is. */
  setField(desk: Desk, control: HTMLElement, field: string, value: string): Promise<void>;
  incidentLink(desk: Desk): PagePart & { urlOf(name: string): URL; arrive(): Promise<void> };
  incidentList(desk: Desk): PagePart;
  incidentDescription(desk: Desk): PagePart;
  incidentGuide(desk: Desk): PagePart;
  incidentWorksheet(desk: Desk): PagePart;
  incidentTransfer(desk: Desk, data: IncidentData, urlOf: (name: string) => URL): PagePart;
}
