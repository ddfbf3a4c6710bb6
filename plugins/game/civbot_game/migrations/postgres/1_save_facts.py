from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "game_occupant" ADD "called_by_save" BOOL NOT NULL DEFAULT False;
        ALTER TABLE "game_seat" ADD "called_by_save" BOOL NOT NULL DEFAULT False;
        ALTER TABLE "game_seat" ADD "placed_by_save" BOOL NOT NULL DEFAULT False;
        ALTER TABLE "game_seat" ADD "set_aside" TEXT;
        UPDATE "core_delivery" SET "hook" = 'on_told_entry'
        WHERE "plugin" = 'game' AND "hook" = 'on_journal_entry';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "game_occupant" DROP COLUMN "called_by_save";
        ALTER TABLE "game_seat" DROP COLUMN "called_by_save";
        ALTER TABLE "game_seat" DROP COLUMN "placed_by_save";
        ALTER TABLE "game_seat" DROP COLUMN "set_aside";"""


MODELS_STATE = (
    "eJztXW1v2zYQ/iuEP3VAFrROmmTDMMBO3TRtEw+xtxYtCoGWaJuLTDoSldTr8t9HynqhJM"
    "o2HduRPH6TyHtI6eHxdDy+6EdjBCfosA1J41fwo0H4Db9IEw9AA06ncZK4ZXDgJjLWIJIZ"
    "+MyDNuPpQ+j6iCc5yLc9PGWYiqIbLcBFASaAEgTC4kGXXz1gNqYBAxBM0GSAPIB9fu0zSB"
    "xMRgJzAGw6xcgBkAE2RiLPY4eiUofavFYutqXyA4LvAmQxOkI8w+O1fP2a0EBg+GbfvvFr"
    "TBz0HflCQNxOb60hRq6TYRQ7AhWmW2w2DdMuCXsbCoqXGVg2dYMJSYWnM/7sJJHGhInUES"
    "LIgwyJ4pkXCKpJ4LpRq8Tsz589FZk/ooRx0BAGrmgwgZ4/QJrWsKzrbt/qdfqW1Sg0ZoyQ"
    "+I+SbEqEIvBH9cO3H4lH+Ln56vj0+Ozo5PiMi4SPmaScPs6rTomZA0N6rvuNxzAfMjiXCD"
    "lOSY0aoUDs+Rh6amZTRI5d/th5dmMuF9EbJ6T8pvq/C4In8LvlIjJiY357cryAzb9aN+fv"
    "WjcvTo5/EhVS3l3n/fg6ymmGWYLwrB2wtFRXQizX3zowvBEVThmdmyE9TjOYtViNOv0+kS"
    "os7fBWaRZiG52l9y31EB6RD2gWsnxJxFfARgpOw8/HRVRIzfT1MVaeODVtfQ8+JB8muZ/y"
    "N3eQi9jcdLZ65603nYZCaZ9Cqc0lD6+SYuqlrqtymumnGVZvOr3+zeU511uhtgNo3z5Az7"
    "Ey+ityaJPmUhLZYtakOcmnQAJHIT/iRcRjp6pccO9iBV/o38WpSx28cjLVblSA54aOBKFO"
    "5P2oSCLikqsVC/zoyuNqY0HW4IisFOJwdY6EylVpfLWd+WqB2oaUEpsCzCev6EekXaLo+n"
    "Y4dQWDnOE2Re/ODeYGRfR/QZIex438YG8VX/jVyQq+8KuTUl9YZOU8N+oovIrV+I6xVR50"
    "VIRmL3DR2nqdgHeo1veQYF5EPZXax/8olLrUJsfiZminMMnzVy+Q2abURZCoCU0wOUYHHL"
    "QtSmOvYnuesoqvdrf7UZQ88f07N0y47Of09M+rdofrb6i+XAjPfeci0fcUO9pMp6AdUp2k"
    "1JZrH6mY7qPvZRYCKUnepgHWtLybILjf+dzPEBzb2BdXrc8hp5NZlPOxe30Ri0v8n3/stn"
    "NU22NICHKVsaE2HpUa5Sxuj5zlX5rNo6PT5sujk7PXx6enr89eJia6mLXIVrcvL4RmZ1qg"
    "qOps7CHoaNOfgW2J/WcYCO6YfJ8hOLFcTG61rE0GZWyOts1heIJ8Xp3rqsx8uc7nYLvzB1"
    "/WxBkURnmUhJyytL7hnAgGy815iswx60TQw/iihn73Ih2/vOr0+q2rPzKK/qbV74icZkbJ"
    "49QX+fFOUgj4dNl/B8Qt+NK97oR0Up+NvLDGVK7/RYS7GzBg1CL0wYKOzEmcHCflwzBSZF"
    "GnmbPIDTRzxb7h+9TKSWRZs41lnGnhKrew7VJ/PWstA00bV7mN77HNqDdbN7YowddyNHfT"
    "shWJK7LAI4oobrlDGcvv0fB1c74kJUPsTbRDXhmciXppRL0c7E8D/WiuDDN8a/AtT9avHn"
    "mRUfs0I7Hj0MuYf2f1FqRJCGOvFRNBaErDsd1gpsdrEWjoXb7aL15K9KS1aRdxKTUzGSuv"
    "95Ns5fIFf6KDP5nSfV/uJ1nBksV+JUbBMLuE2aId1F5NKc9gQqYYirQj2NsPN8gt2xUQLp"
    "TsIVhHZ6KM7MftLTR9T/kwDrodwvg4ubDgNJN7sGTh6d9z4VBu6eaiT2MKHOyAh7HYxEMB"
    "jHYAiaow8gH0EKDEnQF0jzwAHQc5xR1E6xaiWN/6lE1BixzePVtruhM/t3xFqn6wz0zJ1C"
    "DMd8s5LDZs+RxyLF/ltZmVnT+eunAWbnlQfGHf97rXasqzqHx/wjYD/wIX+1v76jZ+GwbE"
    "FtyCAfeLGSb+oajv98bum0WwtLhZ8i2Q6zOigHyzOIhB7Gq1iQSpRoOIavemQQiduzfFz/"
    "2ieKKEMuFEjXAiFDM1eqEXGWKCLooIbRV3Atdtf1R99qzuktmtbFkN+7MJtCyhVLZ6Fdqw"
    "2rXtYArDp87FEJKcgyXxAyoLLg0giKNCuCbMxAEiEIiIERfFni8dCYK8A3FDAIL2GPgBLx"
    "OzgKFiIOGphW04oPB/iSZsbefq0KMTSyxQ0OA2gzH+hGqODDqKQPjizVIxxjjDGs7wXYAV"
    "ga6FRMcQw7MGzzYUq+HFlIUP73VHekWw4V6D++c5VadifvTGjxjgnosepRLCELp0yOcj1Q"
    "yE5pBvc5OTVRzySQpVvVOKasppVU8pCjW5MOCL9XvhYC/uSZs9pcgMup5x0DWlPlYf7lhK"
    "rQzZp+WgG/ugT7F9q7ebP0VUeMtDZSdHwyCAejBQTnkGZFjXZ91HzII+Vh3WtOjYCglkWF"
    "9rIYCtc5JQIm+CYwpDLchZN5RQBJtQgkYo4QHy6qw0JK/Jvgpu+DdhtFpwn6qt7nyHAmkM"
    "u1lFYVZRVC78s3QVxSp7KuLZ9Sftq5Dn8ms2Mn+GvRW96J8lyl+1yJkHy4JlkezK/27RCp"
    "rJR3ubX6Q8fxzN/CJl279IMVvXJT3ewZYesxV461uBdzn98/gf252VbQ=="
)
