"""What a runner gives a step."""

import json

from bot.reconcile.action import LOGIN

SLUG = LOGIN.removesuffix("[bot]")


def step_environment(folder, name, payload, api_url, token):
    path = folder / "event.json"
    path.write_text(json.dumps({key: payload[key] for key in payload if key != "installation"}))
    return {
        "GITHUB_EVENT_NAME": name,
        "GITHUB_EVENT_PATH": str(path),
        "GITHUB_TOKEN": token,
        "GITHUB_API_URL": api_url,
        "GITHUB_SERVER_URL": api_url,
    }
