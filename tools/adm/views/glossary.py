"""What the format's fixed words mean, for readers who have not seen the schema."""

from adm.model.assessment import Case, Trial

MEANINGS = {
    "symptom": "What you see an agent do, with no claim about why.",
    "diagnosis": "What could explain a symptom, and how to test that.",
    "intervention": "What to change, and how to tell whether it helped.",
    "case": "What happened to someone, what caused it, and whether the fix worked.",
    "draft": "Not yet reviewed.",
    "reviewed": "An editor has read it.",
    "retired": "Kept so that its addresses resolve.",
    "unvalidated": "Not tested against cases.",
    "case-supported": "At least one real case fits.",
    "replicated": "Seen again independently.",
    "descriptive": "Names a pattern, not its cause.",
    "mechanistic": "Names a cause.",
    "configured-agent-episode": "One agent's set-up, in one run.",
    "configured-agent-system": "One agent's set-up, across runs.",
}

# How to read a section, by its tag.
NOTES = {
    "criteria": "All of these must be supported. What nobody has established stays unknown.",
    "exclusions": "Any one of these rules the diagnosis out.",
    "differential": "Other explanations, each with what tells it apart from this one.",
}

# The heading over the diagnoses that list an entry, by its kind.
BACKLINK_TITLES = {
    "symptom": "Diagnoses that name this symptom",
    "intervention": "Diagnoses that use this intervention",
}

# What a finding, a trial and a case come to.
ANSWERS = {"yes": "holds", "no": "does not hold", "unknown": "unknown"}
RESULTS = {
    "helped": "helped",
    "no-effect": "had no effect",
    "worse": "made it worse",
    "unknown": "had an unknown result",
}
GROUNDS = {"supported": "supported by findings", "reported": "only reported"}
REASONS = {
    "supported": "Every criterion holds, and no exclusion does.",
    "contradicted": "A criterion does not hold.",
    "excluded": "An exclusion holds.",
    "unknown": "The findings neither support it nor rule it out.",
    "benign": "A harmless lookalike accounts for it.",
    "explained": "A supported diagnosis names it.",
    "unexplained": "No supported diagnosis names it, and no lookalike is known to hold.",
}
# What the findings make of a reported cause, by its outcome.
ON_REPORTED = {
    "supported": "The findings support it.",
    "unknown": "The findings do not establish it.",
    "contradicted": "The findings rule it out.",
    "excluded": "The findings rule it out.",
}


def grounds_of(case: Case, diagnosis: str) -> str:
    way = case.causes[diagnosis]
    is_second_hand = way == "supported" and not case.is_inspected(diagnosis)
    return f"{GROUNDS[way]} (not all inspected)" if is_second_hand else GROUNDS[way]


def result_of(trial: Trial) -> str:
    return f"{RESULTS[trial.result]} ({trial.basis})" if trial.basis else RESULTS[trial.result]


def without_cause(case: Case) -> str:
    return "It was harmless." if case.is_harmless else "The cause is not known."


def gist(case: Case) -> str:
    """The causes of a case, and the trials that count, on one line."""
    causes = [f"{diagnosis}, {grounds_of(case, diagnosis)}" for diagnosis in case.causes]
    sentences = [f"Cause: {'; '.join(causes)}." if causes else without_cause(case)]
    sentences += (f"{each.intervention} {result_of(each)}." for each in case.last_trials.values())
    return " ".join(sentences)
