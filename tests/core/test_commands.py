async def test_an_admin_lists_the_plugins(league):
    answer = await league.admin.command("plugins list")
    assert answer.private
    assert "✅ **game**" in answer.text
    assert "sandbox" not in answer.text
