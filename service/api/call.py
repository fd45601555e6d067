"""One request, as a view sees it."""

from dataclasses import dataclass, field
from typing import Any

from flask import request
from sqlalchemy import Engine

from service.api.auth import account_of
from service.api.heavy import Ticket, busy
from service.api.resources import Resources
from service.catalogue.lookup import Cards
from service.engine.budget import HEAVY_WORK, Budget
from service.limits import HEAVY_BYTES, HEAVY_WORK_ONCE_REFUSED
from service.store.decks import SavedDeck
from service.store.users import Space


@dataclass(slots=True)
class Call:
    shared: Resources
    caller: Space | None
    deck: SavedDeck | None = None  # the path's, if it has been read already
    query: dict[str, Any] = field(default_factory=dict)
    body: dict[str, Any] = field(default_factory=dict)
    raw_body: bytes = b""
    format: str | None = None  # taken out of the query, since it is no part of a question
    cards: Cards | None = None  # see cards.py
    _budget: Budget | None = None
    _bytes: int = 0
    _ticket: Ticket | None = None
    _has_queued: bool = False

    @property
    def database(self) -> Engine:
        return self.shared.database

    @property
    def space(self) -> Space:
        assert self.caller is not None, "only for routes that need a key"
        return self.caller

    def budget(self) -> Budget:
        if self._budget is None:
            heavy = HEAVY_WORK_ONCE_REFUSED if self.shared.heavy_lane.has_just_refused(self._new_ticket) else HEAVY_WORK
            self._budget = Budget(self.shared.settings.work_budget, self._enter_heavy_lane, heavy)
        return self._budget

    def will_handle(self, size: int) -> None:
        """Call before working on a body or a stored deck of this many bytes, and outside any transaction."""
        self._bytes += size
        if size > HEAVY_BYTES:
            self._enter_heavy_lane()

    def finish(self) -> None:
        if self._ticket:
            self.shared.heavy_lane.leave(self._ticket, self._work())
        self._budget = self._ticket = None  # each refers back to this call, and would keep it for the collector

    def _work(self) -> float:
        """Reading, checking and showing a byte of JSON takes about one unit."""
        return self._bytes + (self._budget.spent if self._budget else 0)

    def _enter_heavy_lane(self) -> None:
        if self._ticket is None:
            if self._has_queued:  # a part of the budget was turned away, and now settles with the whole
                raise busy()
            self._has_queued, ticket = True, self._new_ticket()
            self.shared.heavy_lane.enter(ticket)
            self._ticket = ticket

    def _new_ticket(self) -> Ticket:
        account, end_user = self.caller or (account_of(request.environ, self.shared), "")
        return Ticket(account, end_user, request.endpoint or "", self._work)
