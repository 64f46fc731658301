"""Plays the table games' bots against each other, and prints who won."""

import argparse
import json

from tqdm import tqdm

from sim import arguments, match

MOST_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=list(match.BOTS))
    parser.add_argument(
        "--players",
        default="hard,medium",
        metavar="BOT,BOT[,...]",
        help="2 to 4 of easy, medium, hard and, for sackson, greedy (default: %(default)s)",
    )
    parser.add_argument(
        "--games",
        type=arguments.whole_number(1, MOST_GAMES),
        default=100,
        metavar="N",
        help="how many to play (default: %(default)s)",
    )
    parser.add_argument(
        "--seed",
        type=arguments.seed,
        default=1,
        metavar="S",
        help="the first game's seed; each game takes the next (default: %(default)s)",
    )
    parser.add_argument(
        "--house-rule",
        action="store_true",
        help="race: the most full rows wins; sackson: an eliminated player's board counts",
    )
    parser.add_argument(
        "--json", action="store_true", help="print each game's record, one a line, and no table"
    )


def run(args: argparse.Namespace) -> None:
    names = [name.strip().lower() for name in args.players.split(",")]
    match.check_players(args.game, names)
    games = match.play_match(args.game, names, args.games, args.seed, args.house_rule)
    with tqdm(games, total=args.games, unit="game", leave=False, disable=None) as records:
        if args.json:
            for record in records:
                tqdm.write(json.dumps(record))
            return
        tallies = match.tally(names, records)
    print(match.table(args.game, tallies))
