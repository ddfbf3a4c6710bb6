from enum import StrEnum

from tortoise import Model, fields

from civbot import Guild, Member
from civbot_game import Game, Seat, Victory


class Basis(StrEnum):
    """Why a save's player has their seat."""

    STEAM = "steam"
    NATION = "nation"
    NICKNAME = "nickname"
    LAST = "last"
    CHOSEN = "chosen"  # by a person; with no seat, it keeps automatic matching away


class Upload(Model):
    """One attempt to attach a save."""

    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField(
        "game.Game", False, db_index=True
    )
    game_id: int
    member: Member = fields.ForeignKeyField("core.Member", False, fields.RESTRICT)  # type: ignore[assignment]
    member_id: int
    at = fields.DatetimeField()
    filename = fields.TextField()
    # The message in the game's thread, if that is where the file came from.
    message_id: int | None = fields.BigIntField(null=True, unique=True)
    # Both are set once it is attached. A detachment clears the digest.
    turn: int | None = fields.IntField(null=True)
    digest = fields.TextField(default="")
    # Whether the players were asked if it is their game's. Until they answer, the stored file's
    # digest and its people's nicknames and nations are kept here.
    asked = fields.BooleanField(default=False)
    waiting = fields.CharField(64, default="")
    found: list[list[str]] | None = fields.JSONField(null=True)

    class Meta:
        table = "saves_upload"


class AttachedSave(Model):
    """A game's one save: what lists and rules need without opening the file."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    upload: Upload = fields.ForeignKeyField("saves.Upload", False)  # type: ignore[assignment]
    upload_id: int
    # The SHA-256 of the stored file, whose private fields are blank.
    digest = fields.CharField(64, db_index=True)
    # Equal identities mean one game, and so do equal fingerprints, which outlast a resync.
    identity: str | None = fields.CharField(64, null=True)  # type: ignore[assignment]
    # Empty if the file gives none, and None until it has been looked for.
    fingerprint: str | None = fields.CharField(64, null=True)  # type: ignore[assignment]
    turn = fields.IntField()
    victory: Victory | None = fields.CharEnumField(Victory, "", max_length=16, null=True)  # type: ignore[assignment]
    victory_turn: int | None = fields.IntField(null=True)
    unread: list[str] = fields.JSONField(default=list)

    players: fields.ReverseRelation["SavePlayer"]

    class Meta:
        table = "saves_attached"
        unique_together = (("guild", "identity"),)
        indexes = (("guild_id", "fingerprint"),)

    @property
    def seat_ids(self) -> dict[int, int]:
        """The matches: a seat's id by slot."""
        return {player.slot: player.seat_id for player in self.players if player.seat_id}

    @property
    def matches(self) -> dict[int, int | None]:
        """Like `seat_ids`, with None for whoever is unmatched."""
        return {player.slot: player.seat_id for player in self.players}

    @property
    def unmatched(self) -> list["SavePlayer"]:
        return [player for player in self.players if player.seat_id is None]


class SavePlayer(Model):
    """A person in an attached save, and the seat that they are matched to."""

    id = fields.IntField(primary_key=True)
    save_file: fields.ForeignKeyRelation[AttachedSave] = fields.ForeignKeyField(
        "saves.AttachedSave", "players", db_index=True
    )
    save_file_id: int
    slot = fields.IntField()
    nickname = fields.TextField()
    steam_id: str | None = fields.TextField(null=True)
    nation = fields.TextField()
    # The save's own number. None for a save that was attached before teams were kept.
    team: int | None = fields.IntField(null=True)
    won = fields.BooleanField()
    # By elimination order and score, with ties. It is as secret as the scores are.
    place = fields.IntField()
    eliminated = fields.BooleanField(default=False)

    seat: fields.ForeignKeyNullableRelation[Seat] = fields.ForeignKeyField(
        "game.Seat", False, fields.SET_NULL, null=True
    )
    seat_id: int | None
    basis: Basis | None = fields.CharEnumField(Basis, "", max_length=16, null=True)  # type: ignore[assignment]
    # The position of the seat that would be theirs, but for a Steam id that says otherwise.
    doubted: int | None = fields.IntField(null=True)

    class Meta:
        table = "saves_player"
        ordering = ("slot",)


class SteamLink(Model):
    """A Steam account that its owner or a moderator has confirmed."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    member: fields.OneToOneRelation[Member] = fields.OneToOneField("core.Member", False)
    member_id: int
    steam_id = fields.CharField(17)
    # The match that it came from, and the account that comes back if that match was a mistake.
    from_game: int | None = fields.IntField(null=True)
    from_slot: int | None = fields.IntField(null=True)
    replaced: str | None = fields.TextField(null=True)

    class Meta:
        table = "saves_steam_link"
        unique_together = (("guild", "steam_id"),)


class Renaming(Model):
    """A forgotten member who has yet to be taken out of a stored file."""

    id = fields.IntField(primary_key=True)
    save_file: AttachedSave = fields.ForeignKeyField("saves.AttachedSave", False, db_index=True)  # type: ignore[assignment]
    save_file_id: int
    member: Member = fields.ForeignKeyField("core.Member", False)  # type: ignore[assignment]
    member_id: int
    # Their slot, if their Steam account told it. Otherwise their seat does.
    slot: int | None = fields.IntField(null=True)
    # What the game's log may call them, if the file has no slot of theirs.
    names: list[str] = fields.JSONField(default=list)

    class Meta:
        table = "saves_renaming"
