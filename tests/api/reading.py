import json


async def read(site, path, status=200, **options):
    page = await site.get(f"/api/v1/{path}", **options)
    assert (page.status, page.headers["Content-Type"]) == (status, "application/json"), page.html
    return json.loads(page.html)


async def every_item(site, path):
    """Follows the cursors of a path that has parameters."""
    items, cursor = [], ""
    while cursor is not None:
        page = await read(site, f"{path}&cursor={cursor}")
        items, cursor = items + page["items"], page["next"]
    return items
