"""A puzzle goes to friends: as a link with a line that gives nothing away, or as a league."""

from carnival.core.match import Match
from carnival.formats import envelope
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.ui.puzzles.finding import number_of
from carnival.games.grand.ui.puzzles.progress import BEST, Progress
from carnival.text import Text, dates, joined, msg, plural
from carnival.web import routes
from carnival.web.play.standings import link_to
from carnival.web.runtime.screen import Effects


def share_line(puzzle_id: str, made: Progress, today: int) -> Text:
    name = msg("A Carnival puzzle")
    if puzzle_id == ladder.of_the_day(today).id:
        name = msg("Carnival's puzzle of the day, {date}", date=dates.in_words(today))
    elif number := number_of(puzzle_id):
        name = msg("Carnival puzzle {number}", number=number)
    stars, tries = "★" * made.stars + "☆" * (BEST - made.stars), made.tries
    how = plural("{stars} in {count} try", "{stars} in {count} tries", tries)
    if made.helped:
        how = plural(
            "{stars} in {count} try, with help", "{stars} in {count} tries, with help", tries
        )
    told = joined((name, tries > 0 and how.filled(stars=stars)), ": ")
    return msg("{puzzle}. Can you find the best ending?", puzzle=told)


def share_puzzle(fx: Effects, link: str, puzzle_id: str, made: Progress) -> None:
    from carnival.web.screens.friends.share import sharing, show_signed

    def signed() -> str:
        return envelope.read(link)._replace(sender=fx.profile.players.me or None).link

    line = share_line(puzzle_id, made, fx.env.today())
    show_signed(fx, sharing(fx, msg("Share this puzzle"), signed(), line), signed)


def result_link(fx: Effects, match: Match) -> str:
    from carnival.web.screens.friends.league.gathering import own_try

    return link_to(own_try(fx.profile, match))


def finished(fx: Effects, match: Match, opening: int) -> str:
    """Enters the ending in this puzzle's league, if there is one, and gives its result link."""
    from carnival.web.screens.friends.league.gathering import note_try

    note_try(fx.profile, match, opening)
    return result_link(fx, match)


def open_league(fx: Effects, match: Match, opening: int) -> None:
    from carnival.formats.leagues import League
    from carnival.web.screens.friends.league.gathering import own_try

    link = League.of(own_try(fx.profile, match), opening).link()
    fx.nav.open(routes.League(link=link, mine=True))
