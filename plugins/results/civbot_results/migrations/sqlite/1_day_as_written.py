from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "results_origin" ADD "day" TEXT;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "results_origin" DROP COLUMN "day";"""


MODELS_STATE = (
    "eJztWG1v2jAQ/itWvmyTOtRBW9i+UdZ21VqQWrRVqqrIJEewcOzUdkZRxX+fnXcgtFDaDj"
    "S+QHL3nF+eO18e+dESIEOqZKVJCZbWN/RoMeyDfpjx7CELB0HBbiwK92gRa+MM25NKYEdp"
    "Zx9TCdrkgnQECRThzIT8HnAfYWRmQ4Tppz6hgHzATFXQuUI8VJT8Aak9lLAh4kI/CTD4PS"
    "Q5Yhx5JtbhvgbpEdSIOFAxk7vc0bMT5r3xPCEj9yHYinugBiD0bLe3lhcS6hpvn1MXXDui"
    "U7+af4mHYN3d6TfCXHgAQ/iteQ2Gdp+AjismgMTDGLutxkFkO2fqNAKabfZsh9PQZzk4GK"
    "sBZxmaMGWsHjAQWIEZXonQJIOFlCbJS/MT7yaHxEssxLjQxzrL2mCi4wXkNsu2252ufX3S"
    "tW1rLt1pRCEzicnhzJSKXmpcfp5Zwufql4P6QaN2dNDQkGiZmaU+iafOiYkDI3raXWsS+b"
    "HCMSLiOCd1JivT7HbhYQG9M2EzPOsNzPKcsvoU0akhZzo/K+9A9RM8dk9uumZkX8p7agzt"
    "X82r1o/m1cfL5s2nyDNOPBed9lkK5/rIxw2h3broHEepyKnPTsAKvBdjdqS/gPSoHdllre"
    "SYeAu7STHq+Z6yBbQnbeVrtVqr1av7taPG4UG9ftjYz/rLvOupRnN8fmZ6zRT9afPJyffB"
    "74EoZX8h9VMxb8X9tnV0843sD0sbev69neL3lAsgHvsJ44jmc70kzJyyPuJoZOUsHWXL6n"
    "qSlk9qzZMr8CgTFVMHWu/dBQoq2n2red1qfj+xSup2bVIvs2G2q2KXJXXqqJazagq3h53h"
    "CAvXnqpg4+FVPmPJsPMuv+rPWjDDXsSO2YdZdarZO4J4hFllcj5xLafneQ5eQtBjhTBDxA"
    "+40KmOZfMIS+RgSvW71s5EyUh/l8n0FaNLxPdOWP9DYa13DXQVaZcF7HTdC3Sdi8erkJ3A"
    "X0R1UqX/K9OmEa0m4QoRryPgtr5xzOm3Vb6L06mYz0OHQZfrn+c0iYmunCVDbFUKllZ5ee"
    "EtIUfWkxhXYbm+MPblxIUIl1QWTRTJ1w8yUQdGCwSCe3ogWUFNxGCEOAOk8NBc0WmVEFDs"
    "xNd3GDkCywHqUe4MJWJcDTTT8/rjjebYqZTNUimKD4Gt8uHMAnYq5SUqRR+ZFao4hb/fld"
    "P+RtdxsW4VLlHXC5nM8DsqZ6nclBvRTeiz73Af+lrSr/yab1ntt94l33aIv2ev+NZVf5O/"
    "e3ai+w=="
)
