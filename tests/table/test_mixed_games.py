"""The button, rotations, each game's stakes, and the hand that turns out to be another game."""

from decimal import Decimal
from random import Random

import pytest

from dealer_assist import rules
from dealer_assist.messages.json_form import dumps
from dealer_assist.rules import GAMES
from dealer_assist.rules.games.files import save_game
from dealer_assist.rules.games.options import with_options
from dealer_assist.table.settings import SettingsError
from dealer_assist.table.table import Table
from dealer_assist.table.table_file import load_settings, parse_settings, settings_text
from tests.rules.random_play import ordinary_event
from tests.table.playing import (
    BOB_WINS,
    chips_are_all_there,
    id_of,
    new_table,
    of_kind,
    play,
    refusal,
    settings,
    stacks,
)

HOLDEM = {"game": "holdem", "ante": 0, "bring_in": 0, "blinds": [2, 4], "dealer": 1}
SIXTH = "deal; 1 Ac; 2 Kd; 1 2d; 2 Ks; 1 3h; 2 Kh; 1 4s; 2 9c"


def hand_for(table, seat=None):
    """Deals a hand and gives it to a seat. Returns the view of its deal."""
    play(table, "deal")
    view = table.view()
    play(table, f"award {seat or table.state.order[0]}")
    return view


def positions(view):
    posts = {seat.post: seat.number for seat in view.seats}
    return view.dealer, posts.get("small_blind"), posts.get("big_blind")


def upcoming(table):
    view = table.view()
    return view.next_stakes or view.stakes


def test_the_button_moves_whoever_deals_and_stays_for_a_redeal():
    table = new_table([100] * 4, **HOLDEM)
    assert [positions(hand_for(table)) for _ in range(2)] == [(1, 2, 3), (2, 3, 4)]
    play(table, "deal; misdeal")
    assert table.view().dealer == 3 and positions(hand_for(table)) == (3, 4, 1)
    play(table, "dealer 1")
    assert positions(hand_for(table)) == (1, 2, 3)


@pytest.mark.parametrize(
    ("rule", "hands"),
    [("dead", [(2, None, 4), (3, 4, 5), (4, 5, 1)]), ("moving", [(2, 4, 5), (4, 5, 1), (5, 1, 2)])],
)
def test_when_the_big_blind_leaves(rule, hands):
    table = new_table([100] * 5, **HOLDEM, house_rules={"button": rule})
    hand_for(table)
    play(table, "3 leave")
    assert [positions(hand_for(table)) for _ in hands] == hands


def test_going_heads_up_nobody_has_the_big_blind_twice():
    table = new_table(**HOLDEM)
    assert positions(hand_for(table)) == (1, 2, 3)
    play(table, "1 leave")
    assert [positions(hand_for(table)) for _ in range(2)] == [(3, 3, 2), (2, 2, 3)]


def test_missed_blinds_are_posted_on_coming_back_one_live_and_one_dead():
    table = new_table([100] * 5, **HOLDEM, missed_blinds=True)
    hand_for(table, 3)
    play(table, "4 sit-out")
    hand_for(table, 3)
    hand_for(table, 3)
    play(table, "4 sit-in; 4 move 9; 9 move 4")
    assert [call.text for call in of_kind(play(table, "deal"), "post")] == ["Di posts 6 for missed blinds."]
    assert (table.view().seat(4).bet, table.view().seat(4).stack) == (4, 94)
    play(table, "award 3")
    assert not of_kind(play(table, "deal"), "post")


def test_two_pots_running_kill_the_next_and_a_loss_ends_it():
    table = new_table((100, 100), **HOLDEM, kill="full")
    play(table, "deal; 1 call; 2 check; board Ah Kd 7c; 2 bet; 1 fold")
    assert upcoming(table).small_bet == 4
    play(table, "deal; 2 call; 1 check; board Ah Kd 7c; 1 check; 2 bet; 1 fold")
    assert upcoming(table).text == "limits 8/16, blinds 2/4, kill pot"
    play(table, "deal")
    assert table.view().seat(2).post == "kill" and [each.to for each in table.view().options] == [None, 8, 16]
    play(table, "1 raise; 2 fold")
    assert upcoming(table).small_bet == 4


def test_a_bomb_pot_is_for_one_hand_and_can_be_called_once_the_cards_are_out():
    table = new_table(**HOLDEM)
    play(table, "bomb-pot 5; deal")
    assert (table.view().pot, table.view().board_due, table.view().turn) == (15, 3, None)
    play(table, "award 1; deal")
    assert table.view().pot == 6
    play(table, "bomb pot 10")
    assert (table.view().pot, table.view().dealer, stacks(table)) == (30, 2, [100, 85, 85])


def test_one_seat_antes_for_all_and_with_a_house_dealer_that_goes_round():
    table = new_table(ante_by="dealer")
    payers = [
        next(seat.number for seat in hand_for(table, 1).seats if table.state.seat(seat.number).ante) for _ in "ab"
    ]
    assert payers == [1, 2] and table.state.pot == 3


def test_horse_by_hands_with_the_button_frozen_during_stud():
    table = new_table([100] * 4, rotation="HORSE", rotate_every=2)
    views = [hand_for(table) for _ in range(11)]
    assert [view.stakes.game for view in views[::2]] == ["holdem", "omaha8", "razz", "stud", "stud8", "holdem"]
    assert [view.dealer for view in views] == [4, 1, 2, 3, *[None] * 6, 4]
    assert [views[0].stakes.text, views[4].stakes.text] == ["limits 4/8, blinds 2/4", "limits 4/8, ante 1, bring-in 2"]
    assert [view.rotation_text for view in views[:2]] == [
        "HORSE: one more hand of Hold'em",
        "HORSE: the last hand of Hold'em",
    ]


def test_a_rotation_by_orbit_is_announced_skips_void_hands_and_can_be_jumped_or_left():
    table = new_table((100, 100), rotation="razz, pot-limit omaha, baseball")
    play(table, "deal; void; deal; award 1")
    assert [call.fields for call in of_kind(play(table, "deal; award 1"), "next_game")] == [{"game": "omaha"}]
    assert upcoming(table).betting == "pot-limit"
    play(table, "game baseball")
    assert [hand_for(table).stakes.game for _ in range(3)] == ["baseball", "baseball", "razz"]
    play(table, "game holdem")
    assert table.view().rotation == () and upcoming(table).game == "holdem"
    play(table, "undo")
    assert upcoming(table).game == "razz"


def test_a_rotation_passes_over_games_that_cannot_seat_everyone():
    table = new_table([100] * 9, game="holdem", rotation="horse", rotate_every=1)
    assert [hand_for(table).stakes.game for _ in range(3)] == ["holdem", "omaha8", "holdem"]


@pytest.mark.parametrize("dealing", [{}, {"dealer": 1, "rotate_dealer": True}])
def test_dealers_choice_goes_round(dealing):
    table = new_table(**dealing)
    assert of_kind(play(table, "game dealer's choice"), "next_game")[0].text == "Ann chooses the next game"
    seen = []
    for game in ("holdem", "baseball", "draw", "stud"):
        chooser = table.view().chooser
        play(table, f"game {game}")
        view = hand_for(table)
        seen.append((chooser, view.stakes.game))
        assert not dealing or view.dealer == chooser
    assert seen == [(1, "holdem"), (2, "baseball"), (3, "draw"), (1, "stud")]


def test_each_game_keeps_its_stakes():
    table = new_table()
    play(table, "game no-limit hold'em; set blinds=1/2; game razz")
    assert upcoming(table).text == "limits 4/8, ante 1, bring-in 2"
    play(table, "set ante=2; stakes stud8 ante=0; game holdem")
    assert (upcoming(table).text, upcoming(table).small_bet) == ("no-limit, blinds 1/2", 2)
    play(table, "game stud")
    assert upcoming(table).ante == 2
    play(table, "game stud8")
    assert upcoming(table).ante == 0
    play(table, "stakes stud8")
    assert upcoming(table).ante == 2
    assert "stakes of omaha" in refusal(table, "stakes omaha blinds=0.5/1")


def test_stud_at_a_holdem_table_has_an_ante_and_a_bring_in():
    table = new_table(**HOLDEM, betting="no-limit")
    play(table, "game stud")
    assert upcoming(table).text == "limits 4/8, ante 1, bring-in 2"
    play(table, "game omaha")
    assert upcoming(table).text == "no-limit, blinds 2/4"


def test_a_table_file_keeps_a_rotation_with_its_own_game_and_stakes(tmp_path):
    save_game(with_options(GAMES["stud"], {"wild_ranks": "J"}, "Jacks"), tmp_path / "jacks.toml")
    (tmp_path / "t.toml").write_text(
        'small_bet = 4\nbig_bet = 8\nrotation = ["jacks.toml", "No Limit Hold\'em"]\nrotate_every = "3 hands"\n'
        '[stakes."no-limit holdem"]\nblinds = [1, 2]\n[stakes."jacks.toml"]\nante = 3\n'
        "[[seat]]\nnumber = 1\nstack = 50\n[[seat]]\nnumber = 2\nstack = 50\n"
    )
    read = load_settings(tmp_path / "t.toml")
    assert parse_settings(settings_text(read)) == read
    with Table.open(tmp_path / "data", read) as table:
        assert [hand_for(table).stakes.ante for _ in range(2)] == [3, 3]
    (tmp_path / "jacks.toml").unlink()
    with Table.open(tmp_path / "data") as table:
        assert [hand_for(table).stakes.text for _ in range(2)] == ["limits 4/8, ante 3", "no-limit, blinds 1/2"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"rotation": "horses"}, "rotation: .*not known"),
        ({"rotation": ["razz"]}, "a list of 2 to 40 games"),
        ({"rotate_every": 0}, "a number of hands"),
        ({"stakes": {"holdem": {"blind": 2}}}, r"\[stakes.holdem\]: .*did you mean “blinds”"),
        ({"stakes": {"holdme": {}}}, "did you mean “holdem”"),
    ],
)
def test_a_bad_rotation_or_stake_is_named(keys, cause):
    with pytest.raises(SettingsError, match=cause):
        settings(**keys)


def test_the_forgotten_tap_makes_the_calls_again(tmp_path):
    with Table.open(tmp_path, settings(track_bets=False)) as table:
        play(table, "deal; 1 4c; 2 Kd; 3 9h; 1 8s; 2 2s; 3 5d")
        assert [call.text for call in play(table, "game baseball now")] == [
            "This hand is Baseball",
            "Four for Ann: an extra card.",
            "Threes and nines are wild.",
            "Pair of fives to act, Cy.",
        ]
    with Table.open(tmp_path) as table:
        assert (table.view().stakes.game, table.view().seat(1).to_show) == ("baseball", 6)
        assert play(table, "undo")[0].text == "Taken back: the change of game"
        assert table.view().stakes.game == "stud" and table.view().next_stakes is None


def test_a_flop_during_stud_drops_the_door_cards_and_keeps_the_folds():
    table = new_table(track_bets=False)
    play(table, "deal; 1 Ah; 3 fold; game holdem now; board Ah Kd 7c")
    assert [line.line for line in table.view().log] == ["deal", "3 fold", "board Ah Kd 7c"]
    assert positions(table.view()) == (3, 1, 2) and "already" in refusal(table, "game holdem now")


def test_bets_that_fit_the_other_game_stand_and_those_that_do_not_are_let_go():
    table = new_table((100, 100))
    play(table, "deal; 1 9d; 2 Kd; 1 bring-in; 2 call; 1 8s; 2 2h; game razz now")
    assert (table.view().pot, table.view().turn) == (6, 1)
    play(table, "game holdem now")
    assert not table.view().bets_tracked and chips_are_all_there(table)


def test_a_finished_hand_of_the_wrong_game_asks_before_its_chips_move():
    table = new_table((100, 100))
    play(table, BOB_WINS)
    assert "goes to Ann" in of_kind(play(table, "game razz now"), "question")[0].text and stacks(table) == [97, 103]
    play(table, "confirm")
    assert stacks(table) == [103, 97]


def test_another_game_needs_only_its_winners():
    table = new_table(game="other")
    play(table, "deal")
    assert table.view().winners_wanted and "award 3" in refusal(table, "1 Ks")
    assert [call.call for call in play(table, "award 1 3")] == ["untracked", "award", "award", "hand_over"]


def test_no_view_call_or_log_tells_a_declaration_until_all_are_in():
    def all_that_is_public(first, then):
        table = new_table((100, 100), game="declare", track_bets=False)
        play(table, f"{SIXTH}; 1 declare {first}")
        calls = play(table, f"correct {table.entries[-1].id} 1 declare {then}; reveal; log; again")
        return dumps([table.view(), table.log(), calls]), table

    (one, table), (other, _) = all_that_is_public("high", "low"), all_that_is_public("low", "both")
    assert one == other and table.view().seat(1).declared == "hidden"
    assert of_kind(play(table, "2 declare high"), "declarations")[0].text == "High: Bob. Low: Ann."


def test_a_low_hole_card_is_marked_wild_only_once_the_hand_is_tabled():
    table = new_table((100, 100), game="low-hole-wild", track_bets=False)
    play(table, SIXTH)
    assert table.view().wild_ranks == table.view().seat(1).wild == ()
    play(table, "1 show 2c 9d Jh")
    assert set(table.view().seat(1).wild) == {"2d", "2c"} and table.view().seat(2).wild == ()


def test_a_corrected_card_calls_the_wilds_again():
    table = new_table((100, 100), game="follow-the-queen", track_bets=False)
    play(table, "deal; 1 Qc; 2 7d; 1 Qh; 2 5s")
    calls = play(table, f"correct {id_of(table, '1 Qh')} Jh")
    assert [call.fields["ranks"] for call in of_kind(calls, "wild")] == [["Q", "7"]]


def test_half_a_pot_with_no_spade_stays_for_the_next_hand():
    table = new_table((100, 100), game=with_options(GAMES["chicago"], {"stays": "yes"}))
    play(table, BOB_WINS.replace("9s 3c", "3d 3c"))
    assert (stacks(table), table.view().carried) == ([100, 97], 3)
    play(table, "deal; void; deal")
    assert table.view().pot == 5
    play(table, "1 3c; 2 Ts; 1 complete; 2 fold")
    assert stacks(table) == [104, 96] and chips_are_all_there(table)


def test_a_board_and_a_draw_in_shorthand():
    table = new_table((100, 100), **HOLDEM, track_bets=False)
    play(table, "deal")
    assert table.enter("ah kd 7c", shorthand=True).ok and table.view().common == ("Ah", "Kd", "7c")
    play(table, "game draw now")
    assert [table.enter(line, shorthand=True).calls[0].text for line in ("draw 2", "pat")] == [
        "Bob draws 2.",
        "Ann stands pat.",
    ]


@pytest.mark.parametrize("tracked", [True, False])
def test_an_evening_of_every_game_with_changes_of_mind_keeps_every_chip(tracked):
    random = Random(tracked)
    known = [key for key, game in GAMES.items() if game.known]
    table = new_table(
        [Decimal(2000)] * 4, rotation=known, rotate_every=1, track_bets=tracked, kill="half", straddle=True
    )
    for _ in known:
        play(table, "deal")
        while table.in_hand:
            if random.random() < 0.02:
                table.enter(f"game {random.choice(known)} now")
            else:
                event = ordinary_event(random, table.state)
                assert table.submit(event, 0).ok, rules.format_line(event)
        assert sum(stacks(table)) == 8000


def test_a_draw_hand_that_becomes_a_bomb_pot_asks_for_the_first_draw():
    table = new_table(**HOLDEM | {"game": "draw"})
    assert play(table, "deal; bomb-pot 5")[-1].text == "Cards, Bob?"


@pytest.mark.parametrize(
    ("written", "stud", "omaha"),
    [
        ({"game": "stud", "ante": 1}, "ante 1", "blinds 2/4"),
        ({"game": "stud", "blinds": [1, 2]}, "blinds 1/2", "blinds 1/2"),
        ({"game": "holdem", "blinds": [2, 4]}, "ante 1, bring-in 2", "blinds 2/4"),
        ({"game": "holdem", "ante": 1}, "ante 1", "ante 1"),
        ({"game": "stud", "ante": 1, "same_stakes": True}, "ante 1", "ante 1"),
        # As the last release saved them, once the game had changed.
        ({"game": "holdem", "ante": 1, "stakes_are_for": "stud"}, "ante 1", "blinds 2/4"),
        ({"game": "holdem", "blinds": [1, 2], "stakes_are_for": "stud"}, "blinds 1/2", "blinds 1/2"),
        ({"game": "stud", "blinds": [2, 4], "stakes_are_for": "button"}, "ante 1, bring-in 2", "blinds 2/4"),
        ({"game": "stud", "ante": 1, "stakes_are_for": "button"}, "ante 1", "ante 1"),
    ],
)
def test_stakes_do_not_depend_on_what_was_played_before_nor_on_being_saved(written, stud, omaha):
    table = new_table(**{"ante": 0, "bring_in": 0} | written)
    for game in ("razz", "omaha", "guts", "stud", "omaha", "razz"):
        play(table, f"game {game}")
        assert parse_settings(settings_text(table.settings)) == table.settings
        if game != "guts":
            assert upcoming(table).text == f"limits 4/8, {omaha if game == 'omaha' else stud}"
