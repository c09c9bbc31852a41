"""Telling the truth about what the searches of a run found."""

from __future__ import annotations

from deepec.pipelines.run import Run
from deepec.surfacing.search import Search


class Outcome:
    """No records is a success only when the site itself says that there are none."""

    def __init__(self, run: Run, url: str) -> None:
        self._run = run
        self._url = url
        self._found_any = False
        self._guesses = 0
        self._unexplained: list[str] = []

    def add(self, search: Search) -> None:
        self._found_any |= bool(search.found)
        self._guesses += search.is_guess
        if search.found and search.stated_total and not search.is_whole:
            self._run.note(f"{search} states {search.stated_total:,} results, and {len(search.found):,} came out")
        if not (search.found or search.says_no_results or search.failed or search.is_guess):
            self._unexplained.append(str(search))

    def conclude(self) -> None:
        if self._found_any:
            self._note_gaps()
        elif self._run.problems:
            return
        elif self._guesses:
            tried = f"neither the empty search nor {self._guesses} known values"
            self._run.fail(f"{self._url}: {tried} gave a record; give a query")
        elif self._unexplained:
            self._run.fail(f"{self._url}: {self._unexplained[0]} gave no records, and no word that there are none")

    def _note_gaps(self) -> None:
        if self._guesses:
            self._run.note(
                f"the empty search did not list the site, so {self._guesses} known values were tried; it may hold more"
            )
        else:
            for search in self._unexplained:
                self._run.note(f"{search} gave no records, and no word that there are none")
