from connect4.coach.themes import Theme
from connect4.features.you import accuracy, curve, view
from connect4.features.you.session import YouSession
from connect4.features.you.state import You
from connect4.players.registry import OPPONENTS
from tests.support import DRAW, RED_WINS, Device, local_of, settle


def test_the_curve_runs_across_its_box_between_round_ratings():
    drawn = curve.draw([1000, 1190, 1100], view.RATING_CURVE, 50)
    assert drawn[:3] == ("0.0,100.0 50.0,5.0 100.0,50.0", 1200, 1000)
    assert "from 1000 to 1100" in drawn.description


def test_a_long_or_level_curve_can_be_drawn():
    points = curve.draw([100] * 10_000, view.ACCURACY_CURVE, 10).points.split()
    assert (len(points), points[-1]) == (curve.MOST_POINTS, "100.0,0.0")


def test_only_an_unassisted_win_beats_a_rung():
    cat, fox, owl = (OPPONENTS[name] for name in ("cat", "fox", "owl"))
    device = Device().play(
        local_of(RED_WINS, "a", cat),
        local_of(RED_WINS, "b", fox, assisted=True),
        local_of(DRAW, "c", owl),
    )
    paint = view.paint(YouSession(device.loader).load(You()))
    tiles = [f"#you [data-seat={rung.id}]" for rung in (cat, fox, owl)]
    assert paint["#you .beaten"]["text"] == "1 of 14 beaten"
    assert [paint[tile]["data-beaten"] for tile in tiles] == [True, False, False]
    assert [paint[f"{tile} .results"]["text"] for tile in tiles] == ["1 won", "", "1 drawn"]


def test_accuracy_runs_from_the_oldest_game_and_names_the_commonest_error(solver):
    device = Device().play(local_of("12127212", "helped", assisted=True))
    for name, moves in ("a", "12121232"), ("b", "12121232"), ("c", "4455332"):
        device.now += 1
        device.play(local_of(moves, name))
    records = settle(YouSession(device.loader).load_recent(You()), solver)
    assert [(r.kept, r.counted) for r in records.reported] == [(0, 2), (0, 2), (2, 3)]
    found = accuracy.of(records.reported)
    assert (found.share, found.curve, found.theme) == ("29%", [0, 40], Theme.FOUR)
    assert found.commonest == "Your commonest error: missing a win in one, 2 times."
