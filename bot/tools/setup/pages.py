"""The pages that setup shows in the browser."""

import json

import jinja2
from yarl import URL

from bot.tools.setup.registration import Registered, Registration, TryAgain

_TEMPLATES = {
    "page": """\
<!doctype html><html lang="en"><meta charset="utf-8"><title>crashbot setup</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="font:1rem/1.5 system-ui;max-width:36rem;margin:3rem auto;padding:0 1rem;\
overflow-wrap:anywhere">{% block body %}{% endblock %}""",
    "start": """{% extends "page" %}{% block body %}
<h1>Register crashbot</h1>
<p>GitHub will ask you to name the App. Choose a name that no other App has.
<p>Permissions: {% for name, level in manifest.default_permissions.items() %}\
{{ name }} ({{ level }}){{ ", " if not loop.last }}{% endfor %}
<br>Events: {{ manifest.default_events | join(", ") }}
<br>Webhook: {{ manifest.hook_attributes.url }}
<form method="post" action="{{ action }}"><input type="hidden" name="manifest" value="{{ field }}">
<button style="font:inherit;padding:.5rem 1rem">Continue to {{ action.host }}</button></form>
{% endblock %}""",
    "done": """{% extends "page" %}{% block body %}
<h1>{{ app.name }} is registered</h1>
<p>Its credentials are saved. {{ app.warning or "" }}
<ol><li>Run <code>crashbot serve</code>.
<li><a href="{{ app.install_url }}">Install the App</a> on your repositories.
<li>Run <code>crashbot doctor</code>.</ol>
{% endblock %}""",
    "problem": """{% extends "page" %}{% block body %}
<h1>Setup did not finish</h1><p>{{ problem }}
{% if retry %}<p><a href="{{ retry }}">Try again</a>
{% elif waiting %}<p>To try again, open the address that <code>crashbot setup</code> printed.
{% else %}<p>To try again, run <code>crashbot setup</code> once more.{% endif %}
{% endblock %}""",
}
_pages = jinja2.Environment(loader=jinja2.DictLoader(_TEMPLATES), autoescape=True)


def start(registration: Registration, redirect: URL) -> str:
    manifest = registration.manifest(redirect)
    return _pages.get_template("start").render(
        manifest=manifest, field=json.dumps(manifest), action=registration.form_url
    )


def done(app: Registered) -> str:
    return _pages.get_template("done").render(app=app)


def problem(error: Exception, retry: URL | None = None) -> str:
    waiting = isinstance(error, TryAgain)
    return _pages.get_template("problem").render(problem=error, retry=retry, waiting=waiting)
