from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "game_seat" ADD "side" SMALLINT;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "game_seat" DROP COLUMN "side";"""


MODELS_STATE = (
    "eJztXW1v2zYQ/iuEP3VAFrROmmTDMMBJ3TRdEg+xtxYtCoWWGJuLTLoSldTr8t9HUu8SJZ"
    "uJ7cguv9nkPaT83Ik8Hnn099YITtDuMSStX8H3FuFf+Ie0cAe04HQaF4mvDA7dRMYaRjJD"
    "n3nQZrz8Bro+4kUO8m0PTxmmoulWB3BRgAmgBAHZPOjxT/eYjWnAAAQTNBkiD2Cff/YZJA"
    "4mI4HZATadYuQAyAAbI1HnsV3RqUNt3isXW1H7AcFfA2QxOkK8wuO9fP6c0ECg/GVfvvDP"
    "mDjoG/KFgPg6vbVuMHKdHKPYEShZbrHZVJadEfZWCoofM7Rs6gYTkgpPZ/zZSSKNCROlI0"
    "SQBxkSzTMvEFSTwHUjrcTsh8+eioSPmME46AYGrlCYQIcPkJa1LOuyN7D63YFltUrKjBEZ"
    "/qMimxJhCPxRffnrR+IRfm6/2j/cP9o72D/iIvIxk5LDh7DrlJgQKOm5HLQeZD1kMJSQHK"
    "ekRkooEXsyhp6a2RRRYJc/dpHdmMs6euOClN/U/tdB8AR+s1xERmzMvx7s17D5d+fq5F3n"
    "6sXB/k+iQ8pf1/A9voxq2rJKEJ4fBywt080g5tvvJjC8FBNOGQ2HIT1Oc5hHsRq99NtEqh"
    "hpb26Vw0I8RufpfUs9hEfkDzSTLJ8RMQvYSMGpnD5Oo0Y2zF4fYuOJS1Pte/A+mZiy7yn/"
    "5Q5yEQuHzk7/pPOm21IY7VMotbnk7kXSzGaZ66Kc5t7THKtX3f7g6uyE260w2yG0b++h51"
    "g5+xU1tE0LJYlsuWrSnhRLIIEjyY/4IeKxU1MuuXexgdf6d3HpIg6eS4fD2Q6gnvSjBJJ/"
    "4F4VZmCIbOmS8YmZjJAoocSdCXcNgmvZEW+bN3Qt0Ne2lJJ9X6s8vdV1pHb5AhwOyiSQ9l"
    "v0+SKJSO/8FWCBH33yuIlbkLU4Ii+FOFxdk0EVujR+5dr8ykA93lUSmwLM9Fz2edJXouym"
    "dzl1pckjx22KXp/Lzgc/8f4LkvQ4bhWHq0X89lcHC/jtrw4q/XZRVfAyqaPwgBbjO8Y2eY"
    "HUEJq9wEWPtusEvEazvoME8yY206h9/K/CqCvH5FjcLEMVQ3L400tkHlPqIkjUhCaYAqND"
    "DloVpbFXsTqvXsXXca93Llqe+P5XVxacDQp2+tfFcZfbrzRfLoRDP1+x3seeRxWuRC3TKW"
    "iNVCclG8s1Ua77B+hbldcWyT9qAG6Yz1bD8KD7cZBjOB5kX1x0PkpSJ7Oo5rx3eRqLZxRw"
    "ct47LnB9R7GjPYKkIGPXGnbtIxXT1XYdy6/RsdD0KBpr1iIiQJCrjM8e41Gls5HHbdEi8J"
    "d2e2/vsP1y7+Do9f7h4eujl4nrUa6q80GOz06FZec0UDZ1NvYQdLTpz8FWxP4zBDjWTL7P"
    "EJxYLia3WqNNDmXGHO0xh+EJ8nl3rqsa5qttvgBb3zrn5WqtfmmLnDC8G4dS87S+4ZwIBq"
    "uH8xRZYNaJoLvxhw1cT9bZ+NlFtz/oXPyZM/Q3nUFX1LRzRh6Xviiu45NGwIezwTsgvoJP"
    "vcuupJP6bOTJHlO5wSex5dSCAaMWofcWdLKcxMVxUTG8mImY66g5j1yCmhs2h2+Tlqeu8L"
    "Ac60a1mq5XcwFq9NxkPSc7Y5pKzuKMhpusYdul/uNm5SzQ6LjJOr7DNqPe7LF7Ixl4g4Nz"
    "DdkXYYFHFLtQ1QuHWH6LwhTLWzNQcoO9iXZoM4cz0U2N6KaD/WmgvxuVhRm+NfjOHjZaPM"
    "KWRW3RuLHmCNuYT7N6Z38ziC2ifXn72GhK5RJ+ONPjtQw09CpPbo3ChbP2gFGCbhG/axg1"
    "6o63x+dRn3QY+zRuZbM0sPD59sx8Nf+Ae2qshtd6Xkuv9XxyxRT2ZFq3PXcgM89XZA5UTH"
    "uG2TnMlmd67dSM7FEMyBRr7eMI9vaPK+RWpRjKrIs+gpt4/rCK7IfVZa28p4FHoNslzJu1"
    "StkrudqdOVks/4TCUm5uIsuHMQUOdsC9SClhFMAonVh0hZEPoIcAQXfIA6EROeUUlcc1oU"
    "g+eUp2cZ1ztmWJIGtZxVWni+hHss2+8gbEsG85h2XFVh+EieWbnDjR2EMwUxfOZO6kYnZ9"
    "3+9dVu7sZlDF9wnbDPwHXOyvbMZt/XYTEJlQCIbc72eY+Luiv99b61eLYKleLUUNFN4Z0U"
    "BRLQ5iELtaOslAmqEQ0e3WKITQ0LUpT/d1wfIMysTKNWLlUGxD6gUWs5AtCnktLaTYyCtF"
    "Ni15eXMuv1gnsyu5+0K+zybIMofS7KjXoJsverYdTKF86kL8IKnZmRM7oFnBucEDcecYt4"
    "ToxgkRLeKi2PMzd4shb0d8IQBBewz8gLeJWcBQOYzw1MaWHFD4UaIJK7tW4sajE0ucvtHg"
    "Nocx/oRqBxg6iiB4fSZzjDHOsIYz/DXAikBXLdExxPCswbMNRUqP2K7w4Z3uSq8MNtzrpO"
    "s/y/V8DfOjl36KhHsuepRmEIbQuUs+H6l2IDSXfMvbmGziki9jUM277nBDOW3qdYfSkksL"
    "vti+axd78Zu0yHWHU+pjGWiWqzMB35HXTQPMfBDeMwwgccDUhTbaBf1kbeYDfyx2gMVN1a"
    "JD1RWHy23cLASbtRCMtatBbRZibrRSORlYdeVdf8L94ZorwpRX3W3yunqvfXiQUCm+1LHY"
    "v+icn5epnGL7Vu/GmRTR4HStxu59yxiPeq1XTXkOZFjXZ91HzILqUaPuaqUMyLD+qHMets"
    "4tjon8Fo3RS5vzJDmPjRSVwSZSpBEpuoe8OyvdcdFkXwU3/Jso6UZwn5qt7naWAmkGdnNI"
    "xhySaVx0b+4hmUXSZeLDE09Kmcke1diwIMczpM30o/+2U/6lX7ZyZ14sNJJd+D/+qlmZ87"
    "cq5q/0nj8kaf5Kb9V/pfc81240juYfL4O+aSpYXgr9Onf3Hv4HFgnYZw=="
)
