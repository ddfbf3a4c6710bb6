from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "saves_player" ADD "team" INT;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "saves_player" DROP COLUMN "team";"""


MODELS_STATE = (
    "eJztXG1v2zYQ/iuEviwDsqBx0jgrhgF26qZeE7tw3K1oUQi0RNuCJdKVqDpGl/8+knqXKF"
    "uKXyJ7AgLHIu8o6uGj0935qJ+KA38g56xFKdSmSH9gR8ob8FPB0OJfZN2nQIHzedjJjykc"
    "mZG4Cn1xITpyqA01ynrH0HQQa9KRo9nGnBoEc50WmLCT/eIAghHgA7wBiymkwDQc6gCIdW"
    "C7JnIARkgHC4NOiUsBmSNs4AmgUwTGhonO+Ll0orGTsebtDuti47uLVEomiLXbbPCvX5WJ"
    "a5jiAg0dYWrQpfLtGz/COnpkoEQyqiHExmxYZM/Z7KgnOZ+pYwOxMeJwB7KsXaXLuWjrYv"
    "pOCPIrHKkaMV0LR8LzJZs6DqX5+Kx1gjCyIUV8eGq7HHbsmqa/TsFKeFcWiXizj+noaAxd"
    "ky8e1/YmELUpqtrrD9WHzlBVlczCBhqxRfGbNII5KdhUHXH1Ez6F3xrnl83L64ury2smIq"
    "YZtjSfvFNHwHiKAp7eUHkS/ZBCT0LAH4GqGxPk0CywN1Noy5GNNFLosmmn0Q2wXAVv0PBC"
    "+FrwUTURntApO7y6XAHm363BzfvW4OTq8ld+QsLuXO/G7vk9DdHF8Y6T1r8DSiAc13kWxj"
    "6AKyCOzM0RYBw3HyVgTqnVSK9Hmro2LmGEA/H1Zvh5hmK/2G7FEkdY/jA0Suwcw9DBriUw"
    "7bI5QKyhDLYx9QozV0m7HkV4e35VgLfnV7m85V1SrNWS/E2rPYvHVTMRW6axi20EJZ7ZXw"
    "/9nhzVSCOFp87gBv8KJ3RX9kH5Y+xijWMGRswBpQZ2zvj5/lR2BPcKLDlCfGTLcb6bcQaf"
    "3Lc+p8l9c9dvC8iIQye2GEUM0E4tR9Ktji9I25jkEj2udUzG+vdG4+Ki2Xh1cXX9+rLZfH"
    "39KqR7tmsV79vdW079xJpI7oW5SaAc/VzoEzrHhP3WLAwPVcthGtPYDqIHHwLyoHo8k0aA"
    "YbCeBPcdsZExwR/QMuOHpDDVmOTZbTDKgZH1KeBO0Botrg0XYRYiYSHZtevIRNTz1loPN6"
    "23HUViCDYB1cstfQrHOVJYE9ZPjiun7ghqswW0dTWHw3MTLpHtSB56vuK7DwNkQnEVeVjz"
    "/N1HMc4R4S3QIw0iv/P5/wxkfYyGhH2sYyjXPrv1hzgog1r4no8eIwWomUSZd1kNK90CMZ"
    "yI6+Uz4/PwuDdAbE28KafTy2HX6drUsh0XLZBaHhN7QihFGFjIGiEbLKYETKEDlogCSsAI"
    "AQpnrFtkf8cAAoeFQ0jPTSpvPqAknZzKHNfp4X2mhx2TSHJqubAG4nWgnHVj+X/JEyo/Tg"
    "4V6jB562GyZ5/KRRUJnTpSk1CcP4ZUbsvLAZtW2xW2h2aYVwRtIWSbxxjp368PC+eivlya"
    "Y+tjOO923zgwvg+HOTDjUBTZhFksG8Jlw5Ot+dSxeC7rVSeDvTV+9TwSLOBVz1kgyp6bBg"
    "aQ/fk3lyiyOBWVFbx8wkGQOcRT8YGWANoIWJAKQUpknvV2Bq296/+vd10187J199rQZlia"
    "0BiixxxA4zq7KmZ5CZstQ2zY+Txc7UZbS7/nrt+7DcTTvnXK4aMIWlJnLx/0uE6Ff7muLO"
    "Y4TGMWpnlu4rMmeQHAOV9LWOlAvM6BZI30QkbcNiEmgliO5kJK3BFTOS7mtvv9uwRz2900"
    "NT/dtzuDk3NBYyZkeE52FmTmrmqSx2AuYUP52q+QoIlMwzKwuP5yzE0q7pHAYcvBMngEHU"
    "OSKi1WGBcqV9i5qEhZnE7ckZTYubYiplE/3+oE6D6hRZCWRDXSqLlaZ5RfPqPMCbkJuqLi"
    "4sEf5LDIWxjU6J5N4MnOD3qf7u5eKpfMg7o7A88USSo57Dtdm0n2ch9mIFwgmyxGB1DTiI"
    "v97K5BHUAWbPUBsQEEFtE5Edh3XmnBEB4btoV0WRZ5s8FWb/UL0zrprX51SnmvKeXcjFz+"
    "RqiNM3KViwGTfvMqREO/uZnvNzczG85sYqny6rlcAid0an8k6+AJgEr+IpLQqUHNgmojkd"
    "0plaCP61Q4hq5svrjegvOCW3AqUth18D5GvWFk5xtGykQy68uSipbtb1iUdBCF+2VLkjYJ"
    "Df0tOtm4MNq7syYojDYLrQ8I2QLz8h9kzUVBvVcJxOvo2UjZiG+tdF0QVK3oTZYfesuwoY"
    "aF5MhCmeur+ypnwZfDtbNSr61733kYtu4/Jly3t61hh/c0Em5b0HqS/l0kHAT80x2+B/wQ"
    "fOn3OgLOWPV4KDf8wrN5CnQpUTFZqFCPYxI0B02pF5SYqGxtUlznKILyfbvhFnIcZrFLO+"
    "JJva0ElVWwWXv2w/f5ppiKxZvbjuHzXtGVbzt2/4ouyZYh5UjsBnRmpWs9Qp26zKNEmccC"
    "GtTfrlo0VR1TOQJq7/zFaMTFpV7NEypstOWwYvZ476/gefn3lRxX6UdFcnpH4FasyupJ45"
    "OSxQnPfR3EYVR8rH0fRL19cJu5ugGLuwfdm+F+az6e/gOHELp3"
)
