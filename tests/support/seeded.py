"""`polyanka`, but with each deal following from its room's number, so that a failure repeats."""

from random import Random

from app.cli import main

if __name__ == "__main__":
    # Worker processes import this module too, and need none of the server.
    from app.rooms.judging import playing

    start = playing.start

    def seeded_start(asker, command, _luck):
        return start(asker, command, Random(f"{asker.room.id}:{asker.room.gathering.matches}"))

    playing.start = seeded_start
    main()
