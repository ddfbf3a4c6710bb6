from civbot import Member, hookimpl
from civbot_operations.forgotten import forget_again, note_forgetting


@hookimpl(tryfirst=True)  # core goes on to erase the earlier names from the journal
async def forget_user(member: Member, user_id: int | None, name: str) -> None:
    await note_forgetting(member, user_id, name)


@hookimpl
async def database_opened() -> None:
    await forget_again()
