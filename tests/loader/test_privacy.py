"""Nothing of .git reaches a site, by any road, and nothing in a manual is run."""

import subprocess

from support import Case, files_in, run_adm, table

SECRET = "a-made-up-token"
CONFIG = ".git/config"


class Git(Case):
    @table(
        {
            "a linked file": ({"docs/a.txt": f"../{CONFIG}"}, "", "dead-link"),
            "a linked folder": (
                {"docs/a.txt": "git/config", "docs/git": "../.git"},
                "",
                "unreadable",
            ),
            "a guide": ({"docs/b.md": f"../{CONFIG}"}, "", "unreadable"),
            "a skill": ({"skills/x/a": f"../../{CONFIG}"}, "", "unreadable"),
            "an entry, whose faults would quote it": (
                {"corpus/symptoms/a.xml": f"../../{CONFIG}"},
                "",
                "unreadable",
            ),
            "moves.toml": ({"moves.toml": CONFIG}, "", "unreadable"),
            "a link inside static": ({"web/a": f"../{CONFIG}"}, 'static = "web"', "unreadable"),
            "static": ({}, 'static = ".git"', "config"),
            "a folder inside it as static": ({}, 'static = "docs/../.git/refs"', "config"),
            "a link as static": ({"web": ".git"}, 'static = "web"', "config"),
            "a logo": ({}, f'logo = "{CONFIG}"', "config"),
            "the homepage": ({"home.md": CONFIG}, 'homepage = "home.md"', "config"),
            "a script": ({"a.js": CONFIG}, 'extra_javascript = ["a.js"]', "config"),
            "the schema": ({}, f'schema = "{CONFIG}"', "unreadable"),
        }
    )
    def test_it_is_not_read_as(self, links, settings, code):
        manual = self.manual()
        manual.commit()
        manual.git("config", "http.extraheader", SECRET)
        manual.write("docs/guide.md", "[a](a.txt)")
        manual.write("adm.toml", settings)
        for path, target in links.items():
            (manual.root / path).parent.mkdir(parents=True, exist_ok=True)
            (manual.root / path).symlink_to(target)
        done = manual.adm("build", "--no-search", "--format", "json")
        faults = [f for f in done.json["faults"] if "into .git" in f["message"] + f["help"]]
        self.assertIn(code, [fault["code"] for fault in faults])
        self.assertNotIn(
            SECRET.encode(), b"".join([done.err.encode(), *files_in(manual.dist).values()])
        )

    @table({"by a link": True, "by a file": False})
    def test_nor_under_another_name_given(self, is_link):
        manual = self.manual()
        manual.write("store/config", SECRET)
        if is_link:
            (manual.root / ".git").symlink_to("store")
        else:
            manual.write(".git", "gitdir: store\n")
        manual.write("adm.toml", 'static = "store"')
        self.assertIn("into .git", manual.adm("check").err)

    def test_a_folder_that_poses_as_a_repository_is_not_obeyed(self):
        outer = self.manual()
        inner = self.manual()
        inner.commit()
        root = outer.root / "inner"
        subprocess.run(["git", "clone", "--quiet", "--bare", inner.root, root], check=True)
        self.assertEqual(run_adm("diff", "HEAD", "HEAD", "--root", root).out, "No differences.\n")
        outer.commit()  # Now it may have come with a clone.
        (inner.root / "corpus").rename(root / "corpus")
        outer.root = root
        self.assertIn("bare repository", outer.adm("check", "--against", "HEAD").err)
