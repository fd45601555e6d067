"""What one worker shares between its requests."""

from dataclasses import dataclass

from flask import current_app
from sqlalchemy import Engine

from service.api.heavy import HeavyLane
from service.api.rate_limits import RateLimits
from service.settings import Settings


@dataclass(frozen=True)
class Resources:
    settings: Settings
    database: Engine
    rate_limits: RateLimits
    heavy_lane: HeavyLane


def resources() -> Resources:
    found: Resources = current_app.extensions["deckodds"]
    return found
