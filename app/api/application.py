"""Puts the routes together."""

import warnings

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic.warnings import UnsupportedFieldAttributeWarning
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from app.api import devices, errors, matches, operations, pages, rooms, trials
from app.api.middleware import GuardMiddleware
from app.api.site import INTERNAL, UNAVAILABLE, Site
from app.protocol.refusals import Refusal, malformed
from app.storage.errors import Unavailable


def application(site: Site) -> ASGIApp:
    # FastAPI provokes this warning with its own fields, when a model is built at its first use.
    warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)
    api = FastAPI(
        title="Polyanka",
        version=operations.version(),
        openapi_url="/api/openapi.json",
        # The two documentation pages would load scripts from another origin.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lambda _: site.running(),
    )
    api.state.site = site
    # `include_router` would build every route's models a second time, and hold up the first
    # request for it. Each router has its own prefix and responses, so there is nothing to add.
    for module in rooms, devices, matches, trials, operations, pages:
        api.router.routes += module.router.routes

    def refuse(refusal: Refusal) -> Response:
        site.refusals[refusal.code] += 1
        return errors.answer(refusal)

    @api.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> Response:
        return refuse(refusal)

    @api.exception_handler(Unavailable)
    async def unavailable(_: Request, __: Unavailable) -> Response:
        return refuse(UNAVAILABLE)

    @api.exception_handler(Exception)
    async def failed(_: Request, __: Exception) -> Response:
        return refuse(INTERNAL)

    @api.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return refuse(malformed(error.errors()))

    @api.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 400:
            return refuse(Refusal("bad_request", "the body is nested too deeply"))
        if error.status_code == 404:
            return pages.unrouted(request, site) or refuse(Refusal("not_found", "no such route"))
        answer = refuse(Refusal("not_found", f"this route does not take {request.method}"))
        answer.status_code = error.status_code
        answer.headers.update(error.headers or {})
        return answer

    return GuardMiddleware(api, site)
