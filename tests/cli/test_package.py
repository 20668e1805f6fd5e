"""An installed copy works with no checkout in sight."""

import os
import shutil

from adm import load
from diagnose.cases import write_case
from support import CHECKOUT, Case, Scratch, run_python, table

PACKAGED = (
    *("tools", "schema", "templates", "skills", "README.md", "LICENSE", "pyproject.toml"),
    *("corpus", "docs", "adm.toml", "moves.toml"),
)


class Installed(Case):
    @table({"a wheel": "wheel", "an sdist": "sdist", "a git URL": "git"})
    def test_from(self, kind):
        scratch = self.folder()
        clone, target = Scratch(scratch / "clone", source=None), scratch / "target"
        for name in PACKAGED:
            clone.root.mkdir(exist_ok=True)
            copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
            copy(CHECKOUT / name, clone.root / name)
        flags = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index"]
        if kind != "git":
            run_python(
                "-m", "hatchling", "build", "--target", kind, "--directory", scratch, cwd=clone.root
            )
            [source] = scratch.glob("adm-*")
            self.assertIn("PASSED", run_python("-m", "twine", "check", "--strict", source).out)
        else:
            clone.commit()
            source = f"git+{clone.root.as_uri()}"
        self.assertEqual(
            run_python("-m", "pip", "install", *flags, "--target", target, source).status, 0
        )
        shutil.rmtree(clone.root)

        options = {"cwd": scratch, "env": os.environ | {"PYTHONPATH": str(target)}}
        self.assertIn(
            str(target), run_python("-c", "import adm; print(adm.__file__)", **options).out
        )

        def adm(*words):
            done = run_python(target / "bin" / "adm", *words, **options)
            self.assertEqual(done.status, 0, done)
            return done

        for words in (["init", "manual"], ["build", "--root", "manual"], ["explain", "schema"]):
            adm(*words)
        self.assertTrue((scratch / "manual/dist/pagefind/pagefind.js").is_file())

        case = next(case for case in load(CHECKOUT).corpus.cases if case.errors)
        search = ["search", "--keyword", "--format", "json"]
        self.assertEqual(
            adm(*search, case.errors[0], "--catalog", "builtin").json["cases"][0]["name"], case.name
        )
        if kind == "wheel":
            adm("init", "team", "--extend", "builtin")
            team = Scratch(scratch / "team", source=None)
            team.write("adm.toml", 'cases = "cases"\n' + team.read("adm.toml"))
            write_case(team, "ours", reported_cause="D001")
            adm("build", "--strict", "--root", "team")
            for page in ("cases/ours.html", f"{case.stem}.html", "pagefind/pagefind.js"):
                self.assertTrue((team.dist / page).is_file(), page)
