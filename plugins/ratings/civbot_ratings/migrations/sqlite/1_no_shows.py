from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    # A substitute from turn 0 now owns the seat, so the seasons that have one are rated again.
    return """
        UPDATE "ratings_season" SET "stale" = TRUE, "revision" = "revision" + 1 WHERE "id" IN (
            SELECT rated."season_id" FROM "game_occupant" stay
            JOIN "game_seat" seat ON seat."id" = stay."seat_id"
            JOIN "ratings_game" rated ON rated."game_id" = seat."game_id"
            WHERE stay."from_turn" = 0);"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        """


MODELS_STATE = (
    "eJztW21v4jgQ/itWvlxX6qEu7ba90+kkaGmXuxYqYO9WW62yJjGp1WCzsVMW7fW/n+2QVw"
    "xNgFJA+dLC2OM4z4zHj8fDT8ODHBOHVa49SLjxO/hpEDhE4kOm5RAYcDRKyKWEw76b7Gs6"
    "Ud8+4x605IgD6DIkRDZilodHHFMiVWpA9H0EHnUR4A+QgzECDnxCFdDkQM6BCTEC0LKoT/"
    "ghGD9g6wFQn7v4SbRBMESeg2zxb9hHXkU+1KaWeKqYyCuN7xP83Ucmpw4Sqp54yv294fjY"
    "tVUrQ56J1Uf5UPnx61fxBRMb/UBM9pZfR4/mACOhksQ6UFNyk09GStYk/Ep1lG/WNy3q+k"
    "MSdx5N+AMlUW8c4O4ggoQxkByee77EnfiuO7VTaIrgReIuwRQTOjYaQN+V1pPawQRimWGa"
    "rXbP7DZ6pmnMWDbUSBhjKrIokV4hpsrU2ztyCr9W35+cnZwfn56ciy5qmpHk7Dl4dAxMoK"
    "jgafWMZ9UOOQx6KIxjUBMGSSNbx85ccBNKLyMc4rkI4lAQYxwviM2B/Fu1enx8Vj06Pj3/"
    "cHJ29uH8KEJ7tmkR7PXmtURedKBifQerPzRFInZMF0Ah6BNKJfRLQ6/iUWHsk1ol+IXAl0"
    "F98KiNQNHekDbEFfUQdsjfaKKM0RQTh8RCGuwt0bNyHY6yYyZ4Dp0slMb7iwfH0S6Y8j3x"
    "7jZyEVdvf1HrXtQuG4aCuA+txzH0bDOFtWyhVZqRRH1nm4bVYVYCCXQUOvI1ng9j5nOHiZ"
    "YRSXk+PjSa9nyZDRGAhyPqCeMKljJEgo5QhgBDkFHRxAChXPEVSqZ0BnMGxNYnSI3kKxr+"
    "s44RNYynpDRvSGkC62mj+1xsUzqvFdt3D+RElBb/i0Ga0FgPoDvvtAs2wcD/VtkFw7jbjU"
    "baLYfNuxGmVurqO2Haw2cN0CaoR8Wfl+CX2pXr6RA75dm5GUi8nnPAvhqp6EDyqGUVqiEf"
    "rfDCrjmyLJeYCRZpB4mQAfXAyIUT5DEwxvwBiG3fFV4nmYCgBMH4ulzKkqMszpiUaZJt4B"
    "TlWf3t0iRqpRTw6Vhhn1BfH5Mrcx+bdeYy97GvuY+OxPo6sKWOq4St+QhLSEBfJCzzAX45"
    "FXGfJtBTj8HBiQGJfrYJeUA2crOLRXFjzwjGRva++TQkba68B/GU0j4F77XtiZHjz6B6KU"
    "DheIj00Cb1MsDaU8VK+GEHYV6AYa952+j2ard3cvghY99dhVat15AtVSWdZKQHp+/SDh8N"
    "Av5t9j4C+RV8abcaCk7KuOOpJ8b9el8MOSfoc2oSOjahncQkFIeilIn9EUMa+165FM675Q"
    "w1MpYdSJX9suZl+1P9pgHuOo2LZrfZbqXNpxqlSAhwsPN2GrWbzBoS+wpnswD/1W235uZc"
    "A4XsysEWB/8BF7M9Q1lCkVourX9qnYuPtc7Bbe1zZmm0Lm7a9ew6kAPUM7BbD5A4qBDwCZ"
    "US+hWg34Kc+H5dMmztzc3OkZudu2rYyoNnjruGbDxYBdeV7hB24/am2CXC5k7yU1fWHeNj"
    "L89xho8X16ue4svk/yaT/0S7rnvoxxxcw/4ZZMWUXytWGsbmKVWv8bm3mFJFJ4ibdus67J"
    "7lWRkGwKHH2RIn8ZTiGo7iU//dsh1rL07iiNjLWDihVtp3m+3bn5jSEJo8MaUugkRv3oRW"
    "xrx9ofZagTPcpjZr0nq7fZOyZr2ZjY2fbuuNzsH7d+m0y+yRSZ7lCXIL3+el9ZY6N23ZEn"
    "qjSvJdysgfbTUB04HKzD5y/OWwTeiWEM+kWjh0i4boSGeDATqS7GyE9tATZsXiQ1KldF1N"
    "QRCyTVlTVyTpndbafN7b+GPgE0tiB/o+djkmrCIf++cbHN1eJxte1hVtloaUdUX7WlfUFW"
    "axgzfU5CPDxsN8Gclk9xyl0EHN8i8MfBPeMvwG4IAjT/0GKshtihZXuALj6gdTujLoJUbQ"
    "lkCz7PXCdEcMfmy+WkF0WbK03gNRWbL0BixIWxa9oKBlbmF0WdGirWiR4UlTWLHwdl9XVV"
    "E6rJSMBeMtAGbYvcRSg6ULGTfVPqtjefMjQEavDAN5wgAJsklFDpsJlbLCaoUzJZlDHBbd"
    "vc5hDfluX7csp73p69eAWhcrwErplFVtZVVbWdW23WmPglVt0+P2CsiqZNJtNMxuRYO8qK"
    "bC4Ntnk57/B5KOrvY="
)
