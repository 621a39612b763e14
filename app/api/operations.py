"""The routes that tell how the server is doing."""

import asyncio
from collections.abc import Iterator
from functools import cache
from hmac import compare_digest
from importlib import metadata
from typing import TYPE_CHECKING

from fastapi import APIRouter, HTTPException, Request, Response

from app.api.errors import REFUSALS
from app.api.site import Site, ThisSite
from app.protocol.http import About

if TYPE_CHECKING:
    from prometheus_client import Metric

router = APIRouter()


@cache
def version() -> str:
    try:
        return metadata.version("polyanka")
    except metadata.PackageNotFoundError:
        return "unknown"


@router.get("/healthz", responses={503: REFUSALS[503]})
@router.head("/healthz", include_in_schema=False)
async def health(site: ThisSite) -> dict[str, str]:
    await site.check_health()
    return {"status": "ok"}


@router.get("/api/about")
async def about(site: ThisSite) -> About:
    return {"version": version(), "build": site.assets.build}


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request, site: ThisSite) -> Response:
    token = site.settings.metrics_token
    offered = request.headers.get("authorization", "")
    if not token or not compare_digest(offered.encode("latin-1"), f"Bearer {token}".encode()):
        raise HTTPException(404)
    from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

    return Response(generate_latest(_Figures(site)), media_type=CONTENT_TYPE_LATEST)


class _Figures:
    """Read from plain counters when asked, so that a move pays nothing for metrics."""

    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client import PROCESS_COLLECTOR
        from prometheus_client.core import CounterMetricFamily as Counter
        from prometheus_client.core import GaugeMetricFamily as Gauge

        site, hub = self._site, self._site.hub
        yield from PROCESS_COLLECTOR.collect()
        yield Gauge("polyanka_sockets", "Open sockets", site.limits.sockets)
        yield Gauge("polyanka_rooms", "Rooms in memory", len(hub.rooms))
        yield Gauge("polyanka_tasks", "Tasks on the event loop", len(asyncio.all_tasks()))
        yield Counter("polyanka_entries", "Changes stored", hub.writer.entries)
        yield Counter("polyanka_commits", "Commits that stored them", hub.writer.commits)
        yield Counter("polyanka_failed_commits", "Commits that failed", hub.writer.failures)
        yield Counter("polyanka_bot_fallbacks", "Hard moves played as medium", hub.bots.fallbacks)
        refusals = Counter("polyanka_refusals", "Refusals sent", labels=["code"])
        for code, count in site.refusals.items():
            refusals.add_metric([code], count)
        yield refusals
