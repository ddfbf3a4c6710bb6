from typing import Any

from civbot import App, Config, Finding, Refusal, Translator, parse_section
from civbot.maintenance import CORE, environment_values, file_values, installed_packages, merged
from civbot_operations.salvage import load_what_works

_ = Translator(__name__)


def check_configuration() -> tuple[App, set[str], list[Finding]]:
    """Loads the sound parts. Also returns the sections whose values cannot be known."""
    values: dict[str, Any] = {}
    refusals = []
    for source in (file_values, environment_values):
        try:
            values = merged(values, source())
        except Refusal as refusal:
            refusals.append(refusal)
    # Checking a default in place of what the owner meant would only mislead.
    unknown = Config.model_fields.keys() - values.keys() | {"plugins"} if refusals else set()
    for section, value in values.items():
        try:
            parse_section(Config, {section: value})
        except Refusal as refusal:
            refusals.append(refusal)
            unknown.add(section)
    sound = {section: value for section, value in values.items() if section not in unknown}
    if "plugins" in unknown:
        sound["plugins"] = {name: {"load": False} for name in installed_packages().keys() - {CORE}}
    app, failures = load_what_works(parse_section(Config, sound))

    mend = _("Correct it in config.toml or the environment. What depends on it was not checked.")
    mend_plugin = _("Mend that, or put `load = false` in the plugin's section of config.toml.")
    findings = [Finding(each.reason, mend) for each in refusals]
    findings += [Finding(each.reason, mend_plugin) for each in failures]
    names = ", ".join(name for name in app.plugins if name != CORE) or "—"
    passed = Finding(_("The configuration is valid. Plugins: {names}.", names=names))
    return app, unknown, findings or [passed]
