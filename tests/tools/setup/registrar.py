"""The stand-in, with the pages and routes by which an App is registered."""

import json
import secrets

from aiohttp import web
from yarl import URL

from bot.tools.standin import StandIn
from bot.tools.standin.access import private_key_pem
from bot.tools.standin.answers import not_found


class Registrar(StandIn):
    def __init__(self):
        super().__init__()
        self.manifests = {}
        """By the code that is yet to be spent."""
        self.gives_secret = True
        router = self.app.router
        for owner in ("", "/organizations/{organisation}"):
            router.add_post(f"{owner}/settings/apps/new", self._create)
        for api in ("", "/api/v3"):
            router.add_post(api + "/app-manifests/{code}/conversions", self._convert)
        router.add_patch("/app/hook/config", self._change_hook)

    def confirm(self, manifest):
        code = secrets.token_hex(20)
        self.manifests[code] = manifest
        return code

    async def _create(self, request):
        manifest = json.loads((await request.post())["manifest"])
        if not (manifest["url"] and manifest["hook_attributes"]["url"]):
            raise web.HTTPUnprocessableEntity
        query = {"code": self.confirm(manifest), "state": request.query["state"]}
        raise web.HTTPFound(URL(manifest["redirect_url"]).with_query(query))

    async def _convert(self, request):
        manifest = self.manifests.pop(request.match_info["code"], None)
        if manifest is None:
            raise not_found()
        self.registered = manifest
        self.permissions.update(manifest["default_permissions"])
        secret = self.hooks.secret if self.gives_secret else None
        keys = {"client_id": "Iv1", "client_secret": "unused", "pem": private_key_pem()}
        return web.json_response(self.shapes.app() | keys | {"webhook_secret": secret}, status=201)

    async def _change_hook(self, request):
        self.access.require_app(request)
        self.hooks.secret = (await request.json())["secret"]
        return web.json_response({"content_type": "json", "secret": "*" * 8})
