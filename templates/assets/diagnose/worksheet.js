// The full worksheet: every candidate, and every question of those that the reader has opened.

adm.incidentWorksheet = (desk) => {
  /** @param {string} id */
  const focusSheet = (id) => desk.focus(`.sheet[data-id="${CSS.escape(id)}"] summary`);

  return {
    values(incident, verdict) {
      const edited = desk.editing?.isGuided ? "" : (desk.editing?.address.split("#")[0] ?? "");
      return {
        ...adm.views.candidates(incident, desk.known),
        ...adm.views.sheets(incident, verdict, desk.known, desk.editing),
        isAboutEdited: desk.editing?.address === "",
        edited,
        editedOutcome: verdict.outcomes[edited],
      };
    },

    actions: {
      async weigh(diagnosis) {
        await desk.edit((draft) => adm.incident.include(draft, [diagnosis]));
        focusSheet(diagnosis);
      },

      /** Take a sheet, or one answer, out of the incident. */
      async remove(name) {
        const { symptoms, diagnoses, findings } = desk.incident();
        const listed = [...symptoms, ...diagnoses].filter((id) => id === name);
        /** @param {string} address */
        const isInside = (address) => [address, address.split("#")[0]].includes(name);
        const taken = Object.entries(findings).filter(([address]) => isInside(address));
        desk.editing = undefined;
        await desk.edit((draft) => {
          for (const list of /** @type {const} */ (["symptoms", "diagnoses", "aside"]))
            draft[list] = draft[list].filter((each) => !isInside(each));
          for (const [address] of taken) delete draft.findings[address];
        });
        await desk.offerUndo("removed", name, async () => {
          await desk.edit((draft) => {
            adm.incident.include(draft, listed);
            for (const [address, finding] of taken) adm.incident.merge(draft, address, finding);
          });
          focusSheet(name.split("#")[0]);
        });
      },

      async note(entry) {
        await desk.edit((draft) => delete draft.outcomes[entry]);
        focusSheet(entry);
      },
    },
  };
};
