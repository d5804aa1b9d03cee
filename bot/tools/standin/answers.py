"""Errors and pages in GitHub's form."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from aiohttp import web

from bot.tools.standin.records import Json

T = TypeVar("T")


def refusal(
    kind: type[web.HTTPException], message: str, headers: dict[str, str] | None = None, **more: Any
) -> web.HTTPException:
    body = json.dumps({"message": message, "status": str(kind.status_code), **more})
    return kind(text=body, content_type="application/json", headers=headers)


def not_found() -> web.HTTPException:
    return refusal(web.HTTPNotFound, "Not Found")


def invalid(field: str, code: str = "invalid") -> web.HTTPException:
    errors = [{"field": field, "code": code}]
    return refusal(web.HTTPUnprocessableEntity, "Validation Failed", errors=errors)


def page(request: web.Request, items: Sequence[T], shape: Callable[[T], Json]) -> web.Response:
    size = min(int(request.query.get("per_page", 30)), 100)
    number = int(request.query.get("page", 1))
    last = -(-len(items) // size)
    links = {"next": number + 1, "last": last} if number < last else {}
    link = ", ".join(f'<{request.url.update_query(page=n)}>; rel="{r}"' for r, n in links.items())
    shown = [shape(item) for item in items[(number - 1) * size : number * size]]
    return web.json_response(shown, headers={"Link": link} if link else None)
