"""The hook of `operations`. A plugin implements it in its `with_operations` module."""

from civbot import Finding, hookspec


@hookspec(kind="call")
async def missing_files() -> list[Finding]:
    """The files that the plugin's rows name and its folder lacks, for the doctor and a backup.

    It only reads, outside a transaction. Reaches plugins that are off too.
    """
