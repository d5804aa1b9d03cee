"""Tell the server of past crashes, so that its first replies can link to them."""

from bot.server.settings import load_settings
from bot.server.storage.database import check_database
from bot.server.storage.history import Seen, fill_history
from bot.tools.backtest.report.wording import counted
from bot.tools.backtest.run import Backtest


def store_signatures(backtest: Backtest) -> str:
    """Says what was stored, and where."""
    # An issue with no signature here is left alone: the server may have one from an attachment.
    seen = [
        Seen(number=int(entry.issue.number), signature=signature, resolved=entry.issue.resolved)
        for entry in backtest.replayed
        if (signature := entry.result.signature)
    ]
    url = load_settings().database_url
    stored = fill_history(url, backtest.history.repository_id, seen)
    return f"Stored {counted(stored, 'crash', 'crashes')} for the server: {check_database(url)}."
