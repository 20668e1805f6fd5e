// What the Diagnose page has to tell the reader. It shows in the bar, which is always in sight.

adm.notices = (() => {
  /** Newest first. @type {Notice[]} */
  let all = [];

  return {
    all: () => all,

    tell(kind, values) {
      const key = adm.store.newId();
      const others = all.filter((notice) => notice.undo || !notice[`told_${kind}`]);
      all = [{ key, [`told_${kind}`]: true, ...values }, ...others];
      return key;
    },

    keep(isWanted) {
      all = all.filter(isWanted);
    },

    take(key) {
      const notice = all.find((each) => each.key === key);
      all = all.filter((each) => each !== notice);
      return notice;
    },
  };
})();
