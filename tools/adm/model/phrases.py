"""Pieces of the sentences in messages."""

from collections.abc import Iterable


def quoted(value: str) -> str:
    return f"'{value}'" if len(value) <= 100 else f"'{value[:99]}…'"


def counted(count: int, noun: str, plural: str = "") -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {plural or noun + 's'}"


def with_article(kind: str) -> str:
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def listing(words: Iterable[str], last: str = "or") -> str:
    *most, final = [*words] or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def how_to_install(extra: str) -> str:
    return (
        f'install adm again with all the extras that you use, as `"adm[{extra}] @ git+URL"` from '
        f'its git URL or as `".[{extra}]"` in a clone'
    )
