from enum import StrEnum

from tortoise import Model, fields

from civbot_game import Game


class Measure(StrEnum):
    FASTEST = "fastest"
    LONGEST = "longest"
    SCORE = "score"
    WONDERS = "wonders"
    CONQUESTS = "conquests"
    COMEBACK = "comeback"
    UPSET = "upset"


class Feat(Model):
    """A game's best by one measure, kept so that finding a record opens no old save."""

    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField("game.Game", False)
    game_id: int
    measure = fields.CharEnumField(Measure, "", max_length=16)
    value = fields.IntField()

    class Meta:
        table = "recap_feat"
        unique_together = (("game", "measure"),)


class Told(Model):
    """The state of a game that its recap and feats were last made from."""

    id = fields.IntField(primary_key=True)
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    changed_at = fields.DatetimeField()

    class Meta:
        table = "recap_told"
