from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "saves_player" ADD "eliminated" BOOL NOT NULL DEFAULT False;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "saves_player" DROP COLUMN "eliminated";"""


MODELS_STATE = (
    "eJztXG1v2zYQ/iuEviwDsqBx0jgrhgF26qZeE7tw3K1oUQi0RNuCJdKVqDpGl/8+knqXKF"
    "uKXyJ7AgLHIu8o6uHpdPf4qJ+KA38g56xFKdSmSH9gR8ob8FPB0OJfZN2nQIHzedjJjykc"
    "mZG4Cn1xITpyqA01ynrH0HQQa9KRo9nGnBoEc50WmLCT/eIAghHgA7wBiymkwDQc6gCIdW"
    "C7JnIARkgHC4NOiUsBmSNs4AmgUwTGhonO+Ll0orGTsebtDuti47uLVEomiLXbbPCvX5WJ"
    "a5jiAg0dYWrQpfLtGz/COnpkoEQyqiHExmxYZM/Z7KgnOZ+pYwOxMeJwB7KsXaXLuWjrYv"
    "pOCPIrHKkaMV0LR8LzJZs6DqX5+Kx1gjCyIUV8eGq7HHbsmqa/TsFKeFcWiXizj+noaAxd"
    "ky8e1/YmELUpqtrrD9WHzlBVlczCBhqxRfGbNIK5UbCpOuLqJ3wKvzXOL5uX1xdXl9dMRE"
    "wzbGk+eaeOgPEUBTy9ofIk+iGFnoSAPwJVNybIoVlgb6bQliMbaaTQZdNOoxtguQreoOGF"
    "8LXgo2oiPKFTdnh1uQLMv1uDm/etwcnV5a/8hITdud6N3fN7GqKL4x03Wv8OKIFwXOdZGP"
    "sAroA4cjdHgHHcfZSAOaVWI70eaerauIQTDsTXu+HnOYr9YrsVTxxh+cPQKLFzHEMHu5bA"
    "tMvmALGGMtjG1CtsuUo69Chit+dXBez2/CrXbnmXFGu1pP2m1Z5lx1VzEVs2YxfbCEois7"
    "8e+j05qpFGCk+dwQ3+FUHorvyD8sfYxRrHDIxYAEoN7Jzx8/2p7AjuFVhyhPjIluN8N+MW"
    "fHLf+pw27pu7fltARhw6scUoYoB2ajmSYXV8QdrGJNfQ41rH5Kx/bzQuLpqNVxdX168vm8"
    "3X169Cc892rbL7dveWm35iTST3wtwkUI5+LvQJnWPCfmsehqeq5TCNaWwH0YNPAXlSPZ5J"
    "M8AwWU+C+47YyJjgD2iZiUNSmGpM8uw2GOXAjPUpsJ2gNVpcGy5CFiLhIdm168hE1IvWWg"
    "83rbcdReIINgHV45Y+heMcKawJ7yfHlZvuCGqzBbR1NceG5yZcItuRPPR8xXcfBsiE4iry"
    "sOb83UcxzhHhLdAjDSK/8/n/DGR9jIaEfayzUK59dusPcVAOtfA9Hz1GCphmEmXeZTWsdA"
    "vEcCKul8+Mz8OzvQFia+JNOU0vh12na6llOy5agFoeE3tCKEUYWMgaIRsspgRMoQOWiAJK"
    "wAgBCmesW7C/YwCBw9IhpOeSypsPKKGTU8xxTQ/vkx52TCLh1HJhDcTrRDkbxvL/kidUfp"
    "4cKtRp8tbTZM8/lcsqEjp1piYxcf4YUrkvLwdsWm1X2B6aY16RtIWQbZ5jpH+/Piyci8Zy"
    "aRtbn8N5t/vGifF9OMyBOYeiyCbcYtkULpuebC2mjuVz2ag6meytiavnkWCBqHrOElH23D"
    "QwgOzPv7lEkcWpqKzg5RMOgiwgnooPtATQRsCCVAhSIoustzNoHV3/f6PrqrmXrYfXhjbD"
    "UkJjiB5zAI3r7KqY5SV8tgyxYefzcHUYbS39nrt+7zYQT8fWqYCPImhJg7180OM6Ff7lur"
    "KY45DGLGzmucRnbeQFAF/I0G4TYiKI5YAvpGiPmMpxwd3u9+8ScLe7aTw/3bc7g5NzgT0T"
    "MmjOT6csxtIkvjv3WRjK1w9DCZrINCwDi+svZ7lJxT0acNhysBY8go4h4feKVXOFyhV+Il"
    "aklksn7khq2Lm+IqZRE9M1a7dPaFlKXhLVSKO21ZoGfXkalBvkJuiKMoEHf5DDMt7CoEb3"
    "bAJPdn7Q+3R391IEKE+07ww8UyT8Z9h3upb+9BJ2MxAuQIGK0QHUNOJin5I0qAPIgq0+ID"
    "aAwCI6NwT2nZcHMITHhm0hXUZ9bjbY6v1pIReR3p9W86B75UFzaaT83Tsb00iVywGTcfMq"
    "RMO4uZkfNzczu6RsYqnykq9cA07o1PFINsATAJWk8RM6NahZUG0k2J1SrHJcp8I5dGVJzn"
    "rfyAvuG6lINdLBxxj1Loed73Iok8msr6UpWmu+YSXNQVSbl62j2SQ19PeVZPPCaMPJmqQw"
    "2uGyPiFkC8xrVpA1F1XgXvkKL/5mI2UzvrXSdRVLtbI3GT/0lmFDDQvJkYWy0Ff3Vc6CL4"
    "frZ6VRW/e+8zBs3X9MhG5vW8MO72kkwrag9ST9u0g4CPinO3wP+CH40u91BJyxkudQbviF"
    "s3kKdClRMVmoUI9jEjQHTam3apiobEFNXOcokvJ9h+EWchzmsUsH4km9rSSVVfBZe47D9/"
    "l6k4rlm9vO4fPeK5XvO3b/XinJPhflSPwGdGalaz1CnbrMo0SZxwIa1N9jWZSqjqkcgWnv"
    "/G1exMWl3icTKmy0T65i/njv7415+ZdsHFfpR0U4vSMIK1axetL8pGRxwnPfYXAYFR9rX2"
    "JQ73nbJlc3YHn3oHsz3G/Nx9N/JB9TOg=="
)
