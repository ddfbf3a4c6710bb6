from civbot import Member, hookimpl
from civbot_results.models import Alias


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await Alias.filter(member_id=old.id).update(member_id=new.id)
