from civbot import Service, hookimpl
from civbot_webui.server import serve_until


@hookimpl
def services() -> list[Service]:
    return [Service("web", serve_until)]
