"""The site's part in `civbot setup`."""

from civbot import Text, Translator, hookimpl, joined, plugin_config
from civbot_operations import Question
from civbot_webui.doctor import check_address
from civbot_webui.oauth import CALLBACK
from civbot_webui.settings import Config

_ = Translator(__name__)


@hookimpl
def setup_questions() -> list[Question]:
    address = _("The address at which visitors open the site ({url})", url=_config().origin)
    secret = _("The client secret from the application's OAuth2 page, for the site's login")
    return [
        Question("CIVBOT_PLUGINS__WEBUI__PUBLIC_URL", address),
        Question("CIVBOT_PLUGINS__WEBUI__CLIENT_SECRET", secret, is_secret=True),
    ]


@hookimpl
def setup_steps() -> list[Text]:
    url = _config().origin + CALLBACK
    steps = [_("Add {url} under Redirects on the application's OAuth2 page.", url=url)]
    if (address := check_address(_config())).cure:
        steps.append(joined(" ", [address.text, address.cure]))
    return steps


def _config() -> Config:
    return plugin_config(Config)
