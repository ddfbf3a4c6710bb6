from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "game_occupant" ADD "irrelevant" INT;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "game_occupant" DROP COLUMN "irrelevant";"""


MODELS_STATE = (
    "eJztXW1v2zYQ/iuEP3VAFrROmmTDMMBJ3TRdEg+xtxYtCoWWGJuLTLoSldTr8t9HUu8SJZ"
    "uJ7cguv9nkPaT83Ol4PL74e2sEJ2j3GJLWr+B7i/Av/ENauANacDqNi8RXBoduImMNI5mh"
    "zzxoM15+A10f8SIH+baHpwxT0XSrA7gowARQgoBsHvT4p3vMxjRgAIIJmgyRB7DPP/sMEg"
    "eTkcDsAJtOMXIAZICNkajz2K7o1KE275WLraj9gOCvAbIYHSFe4fFePn9OaCBQ/rIvX/hn"
    "TBz0DflCQHyd3lo3GLlOjlHsCJQst9hsKsvOCHsrBcWPGVo2dYMJSYWnM/7sJJHGhInSES"
    "LIgwyJ5pkXCKpJ4LqRVmL2w2dPRcJHzGAcdAMDVyhMoMMHSMtalnXZG1j97sCyWiVlxogM"
    "/1GRTYkwBP6ovvz1I/EIP7df7R/uH+0d7B9xEfmYScnhQ9h1SkwIlPRcDloPsh4yGEpIjl"
    "NSIyWUiD0ZQ0/NbIoosMsfu8huzGUdvXFBym9q/+sgeAK/WS4iIzbmXw/2a9j8u3N18q5z"
    "9eJg/yfRIeWva/geX0Y1bVklCM/7AUvLdDOI+fa7CQwvxYRTRkM3pMdpDvMoVqOXfptIFZ"
    "725lbpFmIfnaf3LfUQHpE/0EyyfEbEKGAjBady+DiNGtkwe32IjScuTbXvwftkYMq+p/yX"
    "O8hFLHSdnf5J5023pTDap1Bqc8ndi6SZzTLXRTnNvac5Vq+6/cHV2Qm3W2G2Q2jf3kPPsX"
    "L2K2pomxZKEtly1aQ9KZZAAkeSH/FDxGOnplwK72IDr43v4tJFAjyXDoezHUA9GUcJJP/A"
    "oyrMwBDZMiTjAzMZIVFCiTsT4RoE17Ij3jZv6Fqgr20pJfu+VkV6q+tIHfIFOHTKJJD2W4"
    "z5IolI7/wVYIEfffK4iVuQtTgiL4U4XF2TQRW6NHHl2uLKQO3vKolNAWZ4Lsc86StRDtO7"
    "nLrS4JHjNkWvL2Tnzk+8/4IkPY5bRXe1SNz+6mCBuP3VQWXcLqoKUSZ1FBHQYnzH2CZPkB"
    "pCsxe46NF2nYDXaNZ3kGDexGYatY//VRh1pU+Oxc00VOGSw59eIvOYUhdBoiY0wRQYHXLQ"
    "qiiNo4rVRfUqvo57vXPR8sT3v7qy4GxQsNO/Lo673H6l+XIhHMb5ivk+9jyqCCVqmU5Ba6"
    "Q6KdlYroly3j9A36qitkj+UQ64YTFbDcOD7sdBjuHYyb646HyUpE5mUc157/I0Fs8o4OS8"
    "d1zg+o5iR9uDpCBj1xp27SMV09V2HcuvMbDQjCgaa9YiI0CQq8zPHuNRZbCRx23RJPCXdn"
    "tv77D9cu/g6PX+4eHro5dJ6FGuqotBjs9OhWXnNFA2dTb2EHS06c/BVsT+MyQ41ky+zxCc"
    "WC4mt1reJocyPkfb5zA8QT7vznVVbr7a5guw9c1zXq7W6pc2yQnTu3EqNU/rG86JYLDana"
    "fIArNOBN2NP2zgfLLOxs8uuv1B5+LPnKG/6Qy6oqadM/K49EVxHp80Aj6cDd4B8RV86l12"
    "JZ3UZyNP9pjKDT6JJacWDBi1CL23oJPlJC6Oi4rpxUzGXEfNeeQS1NywMXybtDx1RYTlWD"
    "eq2XS9mgtQo+cm6zlZGdNUchZnNNxkDdsu9R83KmeBRsdN1vEdthn1Zo9dG8nAG5yca8i6"
    "CAs8oliFqp44xPJblKZY3pyBkhvsTbRTmzmcyW5qZDcd7E8D/dWoLMzwrcF3drPR4hm2LG"
    "qL/MaaM2xjPszq7f3NILaI9uWtY6MplVP44UyP1zLQ0KvcuTUKJ87aDqME3SJ+1+A16ra3"
    "x/tRn7QZ+zRuZbM0sPD+9sx4NX+De2qshtd6Xkuv9XxyxRD2ZFq3/exAZpyvODlQMewZZu"
    "cwWx7ptY9mZLdiQKaYax9HsLd/XCG36oihPHXRR3AT9x9Wkf2wulMr72ngEeh2CfNmrdLp"
    "lVztzpxTLP+EwlJu7kGWD2MKHOyAe3GkhFEAo+PEoiuMfAA9BAi6Qx4IjcgpH1F5XBOKwy"
    "dPOV1cF5xt2UGQtcziqo+L6GeyzbryBuSwbzmHZcVWb4SJ5Zt8cKKxm2CmLpzJs5OK0fV9"
    "v3dZubKbQRXfJ2wz8B9wsb+yEbf1201A5IFCMORxP8PE3xX9/d5av1oES/VqKWqg8M6IBo"
    "pqcRCD2NXSSQbSDIWIbrdGIYSGoU15uK9LlmdQJleukSuHYhlSL7GYhWxRymtpKcVGXimy"
    "aYeXN+fyi3Uyu5K7L+T7bJIscyjNer0G3XzRs+1gCuVTF/IHSc3OnNwBzQrOTR6IO8e4JU"
    "Q3TohsERfFnp+5Wwx5O+ILAQjaY+AHvE3MAobKaYSnNrbkhMKPkk1Y2bUSNx6dWGL3jQa3"
    "OYyJJ1QrwNBRJMHrTzLHGBMMawTDXwOsSHTVEh1DDM8aPGPP48PnXTTmLOqDcyDjKBQ7+6"
    "A4KSVWgXx4pzuBLoONSevcgvAstx42bHqy9M05PCDUozSDMITOnUn7SLWwozmTXt56bxNn"
    "0hmDat4tkhvKaVNvkZSWXJpHx/ZdO4eO36RFbpGcUh/L/L2c9Ar4jrzFG2Dmg/D6ZgCJA6"
    "YutNEu6CdTXh/4Y7GwLi4AFx2qbo5cbuNmft2s+XWsXQ1qsxBzUZgqyMCqmwT7Ex4P19y8"
    "prxBcJNnIXvtw4OESvGljsX+Ref8vEzlFNu3ehf5pIgGn4Jr7JYCmTpTz/WqKc+BDOv6rP"
    "uIWVDtNepurMqADOuP2j5j61yOmchvkY9e2pgnyXlspqgMNpkijUzRPeTdWelClib7Krjh"
    "X4N/kyV9Pu5Ts9VdJVQgjWM3e4/M3qPGZffm7j1a5BRSvCflSSeRsjtgNizJ8QynkfrRXw"
    "Yq/ykxW7kzLxcayS7814nVrMz5txrzD4XPn5I0/1C46n8ofJ7bTBpH8493MUHTVLC8mwnW"
    "ubr38D9jrUTd"
)
