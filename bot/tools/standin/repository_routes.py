"""The REST routes for a repository: its files, labels, people and check runs."""

import base64
import hashlib

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.tools.standin.access import Access
from bot.tools.standin.answers import invalid, not_found, page
from bot.tools.standin.issue_routes import MAX_LABEL_CHARACTERS
from bot.tools.standin.records import Label, next_id
from bot.tools.standin.site import Site

MAX_INLINE_BYTES = 1024 * 1024
MAX_DESCRIPTION_CHARACTERS = 100
LEGACY_PERMISSION = {"triage": "read", "maintain": "write"}


class RepositoryRoutes:
    def __init__(self, site: Site, access: Access) -> None:
        self._access, self._shapes = access, site.shapes
        self.single_files = [".github/crashbot.yml"]
        """What the `single_file` permission covers."""

    def table(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "", self.get_repository),
            ("GET", "/contents/{path:.+}", self.get_file),
            ("GET", "/labels", self.list_labels),
            ("POST", "/labels", self.create_label),
            ("GET", "/collaborators/{login}/permission", self.get_permission),
            ("POST", "/check-runs", self.create_check_run),
        ]

    async def get_repository(self, request: web.Request) -> web.Response:
        repository = self._access.repository(request, "metadata")
        return web.json_response(self._shapes.repository(repository))

    async def get_file(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        narrowed = "single_file" in self._shapes.permissions and path in self.single_files
        repository = self._access.repository(request, "single_file" if narrowed else "contents")
        ref = request.query.get("ref", repository.default_branch)
        tree = repository.files if ref == repository.default_branch else repository.refs.get(ref)
        data = (tree or {}).get(path)
        if data is None:
            raise not_found()
        sha = hashlib.sha1(b"blob %d\0%b" % (len(data), data)).hexdigest()
        headers = {"ETag": f'"{sha}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        if ".raw" in request.headers.get("Accept", ""):
            return web.Response(body=data, headers=headers)
        inline = len(data) <= MAX_INLINE_BYTES
        links = {"self": str(request.url), "git": None, "html": None}
        shape = {
            **{"type": "file", "name": path.rpartition("/")[2], "path": path, "sha": sha},
            **dict.fromkeys(("git_url", "html_url", "download_url")),
            **{"url": str(request.url), "_links": links, "size": len(data)},
            "encoding": "base64" if inline else "none",
            "content": base64.encodebytes(data).decode() if inline else "",
        }
        return web.json_response(shape, headers=headers)

    async def list_labels(self, request: web.Request) -> web.Response:
        repository = self._access.repository(request)
        labels = list(repository.labels.values())
        return page(request, labels, lambda label: self._shapes.label(repository, label))

    async def create_label(self, request: web.Request) -> web.Response:
        label, repository = Label(**await request.json()), self._access.repository(request)
        if len(label.name) > MAX_LABEL_CHARACTERS:
            raise invalid("name")
        if len(label.description or "") > MAX_DESCRIPTION_CHARACTERS:
            raise invalid("description")
        if label.name.lower() in repository.labels:
            raise invalid("name", "already_exists")
        repository.labels[label.name.lower()] = label
        return web.json_response(self._shapes.label(repository, label), status=201)

    async def get_permission(self, request: web.Request) -> web.Response:
        repository, login = (
            self._access.repository(request, "metadata"),
            request.match_info["login"],
        )
        role = repository.roles.get(login, "none" if repository.private else "read")
        permission = LEGACY_PERMISSION.get(role, role)
        user = self._shapes.user(login) | {"role_name": role}
        return web.json_response({"permission": permission, "role_name": role, "user": user})

    async def create_check_run(self, request: web.Request) -> web.Response:
        run, repository = await request.json(), self._access.repository(request, "checks")
        if run.get("head_sha") not in repository.refs:
            raise invalid("head_sha")
        repository.check_runs.append(run)
        return web.json_response(self._shapes.check_run(next_id(), run), status=201)
