"""The REST routes that take the App's JWT."""

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.tools.standin.access import Access
from bot.tools.standin.answers import not_found, page
from bot.tools.standin.site import Site


class AppRoutes:
    def __init__(self, site: Site, access: Access) -> None:
        self._site, self._access = site, access

    def table(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "/app", self.get_app),
            ("GET", "/app/installations", self.list_installations),
            ("POST", r"/app/installations/{id:\d+}/access_tokens", self.create_token),
            ("GET", "/app/hook/config", self.get_hook),
            ("GET", "/app/hook/deliveries", self.list_deliveries),
            ("POST", r"/app/hook/deliveries/{id:\d+}/attempts", self.redeliver),
        ]

    async def get_app(self, request: web.Request) -> web.Response:
        self._access.require_app(request)
        count = {"installations_count": len(self._site.installations)}
        return web.json_response(self._site.shapes.app() | count)

    async def list_installations(self, request: web.Request) -> web.Response:
        self._access.require_app(request)
        installations = list(self._site.installations.items())
        return page(request, installations, lambda pair: self._site.shapes.installation(*pair))

    async def create_token(self, request: web.Request) -> web.Response:
        self._access.require_app(request)
        installation = int(request.match_info["id"])
        if installation not in self._site.installations:
            raise not_found()
        return web.json_response(self._access.mint(installation), status=201)

    async def get_hook(self, request: web.Request) -> web.Response:
        self._access.require_app(request)
        hooks = self._site.hooks
        kind = "form" if hooks.form_encoded else "json"
        hook = {"url": hooks.url or "", "content_type": kind, "secret": "*" * 8}
        return web.json_response(hook | {"insecure_ssl": "0"})

    async def list_deliveries(self, request: web.Request) -> web.Response:
        self._access.require_app(request)
        attempts = self._site.hooks.attempts
        end = int(request.query.get("cursor", len(attempts)))
        start = max(0, end - min(int(request.query.get("per_page", 30)), 100))
        link = {"Link": f'<{request.url.update_query(cursor=start)}>; rel="next"'}
        shapes = [attempt.shape() for attempt in reversed(attempts[start:end])]
        return web.json_response(shapes, headers=link if start else None)

    async def redeliver(self, request: web.Request) -> web.Response:
        self._access.require_app(request)
        wanted = int(request.match_info["id"])
        for attempt in reversed(self._site.hooks.attempts):
            if attempt.id == wanted:
                self._site.hooks.send_soon(attempt.delivery)
                return web.json_response({}, status=202)
        raise not_found()
