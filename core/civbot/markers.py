import pluggy

hookspec = pluggy.HookspecMarker("civbot")
hookimpl = pluggy.HookimplMarker("civbot")
