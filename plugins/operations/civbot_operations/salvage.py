"""Loads as much as can be loaded, for the commands that must work when something is broken."""

from civbot import App, Config, Refusal, load
from civbot.maintenance import CORE, installed_packages, model_modules


def load_what_works(config: Config) -> tuple[App, list[Refusal]]:
    """The application without the plugins that fail, and why each does."""
    try:
        return _load(config), []
    except Refusal as refusal:
        refusals = [refusal]
    waiting = sorted(installed_packages().keys() - {CORE})
    # A plugin loads only after those that it requires, so each round may let more of them in.
    sections = {name: {"load": False} for name in waiting}
    for _round in range(len(waiting)):
        before = len(waiting)
        for name in list(waiting):
            with_it = sections | {name: config.plugins.get(name, {})}
            try:
                if name not in _load(config.model_copy(update={"plugins": with_it})).plugins:
                    continue
                sections = with_it
            except Refusal as refusal:
                refusals.append(refusal)
            waiting.remove(name)
        if len(waiting) == before:
            break
    app = _load(config.model_copy(update={"plugins": sections}))
    return app, list({str(each.reason): each for each in refusals}.values())


def _load(config: Config) -> App:
    app = load(config)
    model_modules(app)
    return app
