// The incidents in this browser: start one, resume one, delete one.

adm.incidentList = (desk) => {
  const { store } = adm;

  return {
    values() {
      const incidents = store.all().map((each) => ({
        key: each.key,
        name: adm.incident.name(each, desk.known),
        ids: [...each.symptoms, ...each.diagnoses],
        day: new Date(each.updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
        isOpen: each.key === desk.id,
        isUnsaved: !store.isSaved(each.key),
      }));
      return {
        incidents,
        count: incidents.length,
        unsaved: incidents.filter((each) => each.isUnsaved),
        isUnsaved: !store.isSaved(desk.id),
        isDeleted: desk.wasStored && !store.read(desk.id),
      };
    },

    actions: {
      async resume(name) {
        desk.turnTo(name || undefined);
        history.pushState(null, "", location.pathname);
        await desk.show();
        desk.focus(name ? undefined : "[data-field=title]");
      },

      async delete(name) {
        const [deleted, wasOpen] = [store.read(name) ?? adm.incident.blank(), name === desk.id];
        store.remove(name);
        if (wasOpen) desk.turnTo();
        await desk.offerUndo("deleted", adm.incident.name(deleted, desk.known), async () => {
          store.edit(name, deleted, (same) => same);
          if (wasOpen) desk.turnTo(name);
          await desk.show();
          desk.focus(`[data-action=resume][value="${CSS.escape(name)}"]`);
        });
      },
    },
  };
};
