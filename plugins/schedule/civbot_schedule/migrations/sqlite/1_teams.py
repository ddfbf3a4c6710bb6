from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "schedule_night" ADD "teams" VARCHAR(16) NOT NULL DEFAULT '';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "schedule_night" DROP COLUMN "teams";"""


MODELS_STATE = (
    "eJztXG1P20gQ/isrfzkq9VAJFLj7FmigUSGpIL1WRZW1sSe2hb2b2uuGtOK/3+46frcTG0"
    "JwIn9BzuyM2Twezzw7O5s/iqeZoPs27HeJNwNX+Rf9UQh2gF/kxt4iBU+nyREhYnhsp9RV"
    "HKuPPeZijfHhCbY94CIdPM21psyiRBh9NYGZ4CKMpjae8ws6EdfY90BHBp8I0qgD3r64m0"
    "41fjuLGHUNfWL99EFl1JA23PzuTpGqYtQBZ8yFP37wa4vo8ACe0BAfp/fqxAJbT8Fi6cJK"
    "ylU2n0pZn7ALqSimOVY1avsOiZWnc2ZSEmlbhAmpAQRczEDcnrm+QIf4tr3AMwQsmHysEk"
    "wxYaPDBPu2wFhYBxOIZYqqDoYj9bY3UlUlh39okUB2IdIoEc+OT9WT394QU/i7c3B0cnR6"
    "eHx0ylXkNCPJyWPwr2NgAkMJz2CkPMpxzHCgITGOQZUPK4/rGaU2YFKMbWSTgXfMjbL4hm"
    "guAzgUxAjHTrsBiJfgdzYcXklX9byfthT0R+Iz5S9X8PINvlyf9W72Dt4IMVeyGCSBj4EO"
    "vF2t5cQpm9W+/DSst8+bY1BlLKmHadLkpSDdqPuuA1MRcyf3hQEiCtdpfC+oC5ZBPsFcwt"
    "znU8JEgwJUo2z2ObzTlgH8GLpQKI1fGhfPokSV8iz+/XWwIQgG593b8+6HnlIQD54DrMY1"
    "96+j22xXJKgKaioEFqMqnHeMtfsZdnU15cVihHZoRhLp5oecjpOVYIINiY74HmLWkT9fAK"
    "QJSnqkKmubhMorOVsXBWj85SEPNBcYwrruguehCXURZ1hIwzYQHbt52lbTtoC5tTTtFWka"
    "o/dA8riem9gtBjYyyEZj9qRg8brgOvhB5c5pMJN/PD5aguR/3Zvzj92bveOjNxmethjpyK"
    "E0i7AxMXz+ltfBN2mzHohfm0akQD44rgDywXEpyGIoDTIPd9o96CpmeZg/cJiY5UDJciNl"
    "mQFbX5juhxdbCP0SqEf9697tqHv9ObUK+dAd9cRIR0rnGele9rFEN0Ff+6OPSHxE34eDno"
    "STesxw5X+M9UbfBVdRsM+oSuhM5akigUkoDkVNXOZsfTLIMfI6LGc1yxwSGFH+54U55qs+"
    "hpeimM+kjQPLMFkxbwyGqhJHEmmvZI78SYtyHSGgI/gFhMO2j7poBnBvzxHlo5YggrZNZ1"
    "xjPEeYUFnlc+nsLR/XuAITOoQimxJD1P9MwHqeZ77of1rNSu8Uw7e4nwcPk7s1k+Dx1PGj"
    "JawbrSuawgfswkRwZhml+KbtdqlA80+nc3h40nl3eHz6/ujk5P3puwjz/NAy8M/6lwL/VI"
    "rPl8Yi388z2h7xnVzgTz2FyHhz1FZZRA2l3lNQshHoddhtfVbbstltYLP0V9HuSDmTDfU3"
    "F7jeNTpBxFC64IivUZQOlu01Jc02uN0USbZ2v8mzfheE/1LPDdV3KeOuz3c53S4IA9VyaW"
    "Tc5DJRQ9IoA+yUAF1S5gwNNkhUajKUxlTg+EKrICKM4KEkJIT6OwDtMk7S+zZKhdwQwr3r"
    "7rc3KUpyNRxchuoJyM+vhmcZqIPlbs1UFxu1ia5OogPXKovOJbkusmhySH5i3DjsVIgbh5"
    "3SuCGG8s5cg0mE6i0FznrqxHI9ptpUw3Ydd82YtT5bwWd/U1JrOy/U30Fw179fypfMJq25"
    "x5OyeVJoWFRHG9K/su7YIDpn6yGasGjxzOOZ2AaoXn1OWu3SSnjDtWeT8oRVy5kTFq0zr2"
    "rJlF6aB7dm5+BleJctc+mq27rJd3l1O2aQn54NauWt8mY5bFVMU1k8BSqfARp8ubpScoGg"
    "xXQ5ponQVwFRkfWfg6iw37/ElXaWthPPBC8qwbO8lSZZPjeIPy06GbMwvPh0AzaWX6Jg3R"
    "B2dNzK2+xQlH182Z7q4Yx8F0uxwvaYcPBtxQaZcFG3sj+mHJW2D7pZbSWkMPyVr+tD/XZd"
    "X2Fd3/Zutr2bDXkMDe3dDI6wFSan6HRbpdQUnaqrcupHMJq/PDTDc8QospiHCDywuL2yz5"
    "BBgSuYQBAzcTQk+iin2GNFx4HWc9M2PzYrP7Z9aDvZh8ZjfNHxpPJuHlZ8NGmri5hbXGvf"
    "vSC0Jo5TXM6oynDqFDOa9QieW8x4EXazKFYU0pu4kFGJ33ix+loX33dKdOql/fmYBvANB8"
    "/HBS/w0j6nyKZtc6rV5iQhqQd1bPQ0rFdXgJtC6dpf6mli4EgU7kTYrodp0qTlsau3haPM"
    "+NS9ofw51C0DuCqrSnpW+0s9u/lLPY//AwKEAiQ="
)
