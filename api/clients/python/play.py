"""Plays Escaques against bots through the generated client. Its arguments are the gateway, and a file for the log."""

import sys
import time
from pathlib import Path
from uuid import UUID, uuid4

from openapi_client import (
    ActionRequest,
    ApiClient,
    Configuration,
    DiceRolledEvent,
    Event,
    GameCreatedEvent,
    GamesApi,
    GameStatus,
    GuestRequest,
    PlayersApi,
    ReferenceApi,
    TableRequest,
    TablesApi,
)

ROUNDS = 2


def play_to_the_end(games: GamesApi, game_id: UUID, player: str) -> list[Event]:
    """Returns the events with which the actions were answered."""
    events: list[Event] = []
    game = games.get_game(game_id)
    while game.status != GameStatus.CLOSED:
        if game.turn and game.seats[game.turn.seat].player == player:
            action = ActionRequest(action=game.turn.actions[0], seq=game.seq)
            played = games.act(game_id, action, idempotency_key=str(uuid4()))
            events += played.events
            game = played.game
        else:
            time.sleep(0.1)
            game = games.get_game(game_id)
    return events


def read_event(line: str) -> Event:
    # A newer gateway may send members that this client does not know.
    Event.from_json(line.replace('"data":{', '"newer":1,"data":{"newer":1,'))
    event = Event.from_json(line)
    assert event
    return event


def check_events(log: list[Event], game_id: UUID) -> None:
    prev = "0" * 64
    for seq, event in enumerate(log, start=1):
        assert (event.game, event.seq, event.prev) == (game_id, seq, prev), event
        assert event.at.tzinfo, event
        assert type(event) is not Event, event
        prev = event.hash
    assert isinstance(log[0], GameCreatedEvent)
    assert log[0].data.options == {"rounds": ROUNDS}
    assert any(isinstance(event, DiceRolledEvent) and event.data.sides == [7] for event in log)


def main(gateway: str, file: Path) -> None:
    client = ApiClient(Configuration(host=gateway))
    assert ReferenceApi(client).list_rules().items
    guest = PlayersApi(client).create_guest(GuestRequest(name="Ana"))
    client.configuration.access_token = guest.token
    terms = TableRequest(rules="escaques", currency="MRV", stake=1, bots=6, turnSeconds=600, options={"rounds": ROUNDS})
    game_id = TablesApi(client).create_table(terms).id

    games = GamesApi(client)
    answered = play_to_the_end(games, game_id, guest.player.id)
    file.write_bytes(games.get_log(game_id))

    log = [read_event(line) for line in file.read_text(encoding="utf-8").splitlines()]
    check_events(log, game_id)
    for event in answered:
        assert event == log[event.seq - 1], event
    print(f"Game {game_id}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
