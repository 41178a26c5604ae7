import io
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aiar_desktop import BoardError, deal, read_board, solve, write_board
from aiar_desktop.cli.main import main
from aiar_desktop.engine.board_text import (
    MAX_BOARD_BYTES,
    board_key,
    read_stored_board,
)
from aiar_desktop.engine.typed_text import decode
from aiar_desktop.games.accordion.rules import ACCORDION
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS
from tests.support.boards import DATA, board, played_positions, reference, small_positions

RULES = {rules.name: rules for rules in (ALL_IN_A_ROW, GOLF, BLACK_HOLE, TRI_PEAKS)}
WHOLE = write_board(deal("all-in-a-row", 1))
WHOLE_GOLF = write_board(deal("golf", 1))
MID_GAME = board("7H 6S / / KD / / / / 2C 3C 4C 5C / / / / / / 9D", "8S")


def with_symbols(text):
    symbols = dict(zip("CDHS", "♣♦♥♠", strict=True))
    return re.sub(r"\b(\w)([CDHS])\b", lambda m: f"{m[1]}{symbols[m[2]]}\ufe0f", text)


AS_TYPED = {
    "lower case": str.lower,
    "tens": lambda text: re.sub(r"\bT([CDHS])\b", r"10\1", text),
    "symbols": with_symbols,
    "commas": lambda text: text.replace(" ", ", "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "spaces": lambda text: text.replace(" ", " \xa0 ").replace("\n", "  \n "),
    "spreadsheet": lambda text: (
        re.sub(r"(\S+)", r'"\1"', text).replace(" ", ";").replace("\n", ";;\n")
    ),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: with_symbols(text).encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "utf-16 with symbols but no mark": lambda text: with_symbols(text).encode("utf-16-le"),
    "ansi": lambda text: text.replace(" ", "\xa0").replace("-\n", "–\n").encode("cp1252"),
    "a Polish comment": lambda text: f"# Źródło: Ťah\n{text}".encode("cp1250"),
    "a Japanese comment": lambda text: f"# ソリティアの表示\n{text}".encode("cp932"),
    "no final newline": str.rstrip,
    "title": lambda text: f"Zoë's deal as of Monday\n\n{text}".encode("cp1252"),
    "a date above": lambda text: f"Stock of 3 deals\nDec 25\n25 12 2026\n{text}",
    "comments": lambda text: "# from the kitchen\n" + text.replace("\n", " # AS\n# KS\n", 1),
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "stock": lambda text: text.replace("Talon:", "Stock :"),
    "zero-width spaces": lambda text: text.replace(" ", "\u200b ").encode(),
    "one zero-width space": lambda text: f"\u200b{text}".encode(),
    "remarks": lambda text: f"Game: 17\nFrom: Ann\n=====\n# no wrap, 7D\n{text}",
    "no colons": lambda text: text.replace(":", ""),
}


@pytest.mark.parametrize("typed", AS_TYPED.values(), ids=AS_TYPED)
@pytest.mark.parametrize(
    "position", [*(deal(game, 1) for game in RULES), MID_GAME], ids=[*RULES, "mid-game"]
)
def test_a_board_as_people_type_it_reads_like_a_clean_one(position, typed):
    assert read_board(typed(write_board(position))) == position


@pytest.mark.parametrize("blanks", range(1, 15))
def test_stray_blank_lines_in_a_whole_deal_are_ignored(blanks):
    assert read_board(WHOLE.replace("\n", "\n\n", blanks)) == read_board(WHOLE)


def test_headers_may_come_in_either_order_or_be_left_out_of_a_whole_deal():
    stock, pile, rest = WHOLE_GOLF.split("\n", 2)
    assert read_board(f"{pile}\n{stock}\n{rest}") == read_board(WHOLE_GOLF)
    assert read_board(WHOLE.split("\n", 1)[1]) == read_board(WHOLE)


def test_a_dash_is_an_emptied_column():
    text = "Talon:\nFoundations: 8S\n-\n\n7H\n-\n–\n\n-\n-\n-\n"
    assert read_board(text) == board("/ 7H", "8S", rules=GOLF)


@pytest.mark.parametrize("game", RULES)
def test_other_programs_boards_are_written_back_as_they_came(game):
    for row in reference(game):
        assert write_board(read_board(row["board"])) == row["board"].replace(
            "Talon:\n", "Talon: \n" if game == "golf" else "Talon:\n"
        )


def edited(text, line, new):
    lines = text.splitlines()
    lines[line - 1 : line] = [new(lines[line - 1])] if new else []
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (edited(WHOLE, 5, lambda old: WHOLE.split()[2] + old[2:]), 5, "duplicate card .* line 2"),
        (edited(WHOLE, 3, lambda old: "1X" + old[2:]), 3, "unknown card '1X'"),
        (edited(WHOLE.split("\n", 1)[1], 1, lambda old: "1X" + old[2:]), 1, "unknown card '1X'"),
        (edited(WHOLE, 3, None), 13, "wrong number of columns: 12"),
        (edited(WHOLE, 3, lambda old: old[3:]), 3, "the deal lacks"),
        (edited(WHOLE_GOLF, 2, None), 2, "top card is missing"),
        (write_board(board("2C 3C 4C 5C 6C", "8S")), 2, "5 cards, but a column .* at most 4"),
        (write_board(MID_GAME).replace("KD", "KD\n"), 3, "ambiguous blank lines"),
        (edited(write_board(deal("black-hole", 1)), 3, None) + "\n", 18, "the deal lacks"),
        (WHOLE + WHOLE, 15, "a file holds one board"),
        ("", None, "no cards found"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on", None, "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_bad_boards_name_the_line_and_the_cause(text, line, cause):
    with pytest.raises(BoardError, match=cause) as raised:
        read_board(text)
    assert raised.value.line == line


def test_a_huge_file_is_refused_without_being_read(monkeypatch, capsys):
    file = io.BytesIO(WHOLE.encode() + b"#" * 10 * MAX_BOARD_BYTES)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(file))
    assert main(["solve", "-"]) == 2
    assert "too large" in capsys.readouterr().err
    assert file.tell() == MAX_BOARD_BYTES + 1


@settings(max_examples=300)
@given(played_positions() | small_positions())
def test_writing_then_reading_gives_the_position_back_even_if_trimmed(position):
    text = write_board(position)
    assert {read_board(each) for each in (text, text.strip(), text[:-1])} == {position}


PIECES = st.sampled_from(
    ["\n", "\n", " ", "-", "AS", "KH", "10d", "Talon:", "Foundations:", "#", "\0", "x"]
)
DAMAGED = st.builds(
    lambda position, at, gone, new: (text := write_board(position))[:at] + new + text[at + gone :],
    played_positions(),
    st.integers(0, 170),
    st.integers(0, 30),
    PIECES,
)


@settings(max_examples=600)
@given(st.text() | st.binary() | st.lists(PIECES, max_size=40).map("".join) | DAMAGED)
def test_any_text_gives_a_sound_position_or_the_readers_own_error(text):
    with suppress(BoardError):
        position = read_board(text)
        assert read_stored_board(board_key(position)) == position
        assert len(set(position.cards)) == len(position.cards)


def typed_board(name):
    return (DATA / "boards" / f"{name}.txt").read_bytes()


@pytest.mark.parametrize(
    ("name", "score"), [("printed-by-a-solver", 36), ("golf-stock-used-up", 35)]
)
def test_golf_is_read_as_other_programs_print_it(name, score):
    solution = solve(position := read_board(typed_board(name)))
    assert (position.rules, solution.winnable, solution.score) == (GOLF, True, score)


@pytest.mark.parametrize(
    ("name", "cause"), [("golf-card-skipped", "9S"), ("golf-no-foundations", "Foundations: 2S")]
)
def test_a_slip_in_typing_is_refused_and_the_card_is_named(name, cause):
    with pytest.raises(BoardError, match=cause):
        read_board(typed_board(name))


@pytest.mark.parametrize("game", RULES)
def test_any_card_of_the_table_skipped_in_a_whole_deal_is_noticed_unless_it_fits(game):
    start = deal(game, 1)
    for skipped in (card for card in start.table_cards if not (start.top and start.fits(card))):
        with pytest.raises(BoardError):
            read_board(write_board(start).replace(str(skipped), ""))


def test_a_skipped_column_is_refused_with_its_cards():
    lines = WHOLE_GOLF.splitlines()
    with pytest.raises(BoardError, match="wrong number of columns"):
        read_board("\n".join(lines[:-1]))
    with pytest.raises(BoardError, match=lines[-1].split()[0]):
        read_board("\n".join([*lines[:-1], "-"]))


def test_an_empty_stock_is_written_with_a_space_but_stored_games_keep_their_key():
    position = board("7H", "8S", rules=GOLF)
    assert write_board(position).startswith("Talon: \n")
    assert board_key(position).startswith("Talon:\n")
    assert read_stored_board(typed_board("golf-card-skipped").decode()).cards_left == 34


PEAKS = write_board(deal("tri-peaks", 1))


def test_tri_peaks_is_read_as_a_picture_and_without_headers():
    _, _, stock, pile, *rows = PEAKS.splitlines()
    picture = [
        row.replace(" ", " " * gap).center(44) for row, gap in zip(rows, (9, 4, 1, 1), strict=True)
    ]
    position = read_board("\n".join([stock, pile, "", *picture]))
    assert (position.columns, position.rules.wraps) == (deal("tri-peaks", 1).columns, True)


@pytest.mark.parametrize(
    ("line", "change", "cause"),
    [
        (6, lambda old: "-" + old[2:], "covered|cleared"),
        (7, lambda old: old[3:], "8"),
        (8, lambda old: "1X" + old[2:], "unknown card '1X'"),
    ],
)
def test_a_bad_tri_peaks_row_is_named_by_its_line(line, change, cause):
    with pytest.raises(BoardError, match=cause) as raised:
        read_board(edited(PEAKS, line, change))
    assert raised.value.line == line


UNSAID_WRAP = PEAKS.split("\n", 2)[2]


@pytest.mark.parametrize(
    "title",
    [
        "Wraparound: no",
        "No wrap",
        "Game: tri-peaks, Wrap: no",
        "Round the corner = off",
        "An Ace does not go on a King",
        "Game: relaxed golf",
        "Game: spider",
        "Another Black Hole",
    ],
)
@pytest.mark.parametrize("text", [UNSAID_WRAP, WHOLE_GOLF], ids=["tri-peaks", "golf"])
def test_a_line_that_may_bear_on_the_rules_is_refused_by_name(title, text):
    with pytest.raises(BoardError, match=f"{title.split()[0]}.* may bear on the game") as raised:
        read_board(f"Monday\n{title}\n{text}")
    assert raised.value.line == 2


@pytest.mark.parametrize("label", ["Stock pile:", "Stock (2):", "La pioche", "draw from"])
@pytest.mark.parametrize("case", [str, str.lower])
def test_cards_under_another_heading_are_not_dropped(label, case):
    text = typed_board("stock-in-other-words").decode()
    with pytest.raises(BoardError, match=r"line 1: .* may bear on the game"):
        read_board(case(text.replace("Stock pile:", label)))
    assert solve(read_board(text.replace("Stock pile:", "Talon:"))).winnable


@pytest.mark.parametrize("title", ["Golf with 9S on top", "Game: Golf Solitaire", "Stock: -"])
def test_a_title_that_agrees_with_the_board_is_passed_over(title):
    text = "Foundations: 2S\n9S\n" + "-\n" * 6
    assert read_board(f"{title}\n{text}") == board("9S", "2S", rules=GOLF)


def test_the_rules_may_be_given_outside_a_solvers_frame():
    framed = typed_board("printed-by-a-solver").decode()
    assert read_board(f"Wrap: yes\nSolved!\n{framed}Card moved is 6C\n").rules.wraps


@pytest.mark.parametrize("text", [PEAKS, WHOLE_GOLF], ids=["tri-peaks", "golf"])
def test_a_whole_table_needs_its_stock(text):
    with pytest.raises(BoardError, match="the stock is missing"):
        read_board(re.sub("Talon:.*\n", "", text))
    assert read_board(re.sub("Talon:.*", "Talon:", text)).stock == ()


def test_a_tri_peaks_deck_is_read_from_one_line():
    words = typed_board("tri-peaks-one-line").decode().split()
    position = read_board(" ".join(words))
    assert position.rules == TRI_PEAKS.wrapping(wraps=True)
    assert [*map(str, (*position.table_cards, position.top, *position.stock))] == words
    labelled = f"Talon: {' '.join(words[29:])}\nFoundations: {words[28]}\n{' '.join(words[:28])}"
    assert read_board(labelled) == position
    with pytest.raises(BoardError, match="line 1: 51 cards, but a deal of Tri Peaks on one line"):
        read_board(" ".join(words[1:]))


@pytest.mark.parametrize("unknown", ["??", "?", "XX"])
def test_an_unknown_card_is_named_on_its_own_line(unknown):
    text = typed_board("tri-peaks-unknown-cards").decode().replace("??", unknown)
    with pytest.raises(BoardError, match=re.escape(f"line 1: unknown card '{unknown}'")):
        read_board(text)


def test_golf_says_that_it_wraps_only_when_it_does():
    wrapping = read_board(f"Wrap: yes\n{WHOLE_GOLF}")
    assert wrapping.rules == GOLF.with_variant("wrap")
    assert write_board(wrapping) == board_key(wrapping) == f"Wrap: yes\n{WHOLE_GOLF}"
    assert write_board(read_board(f"Wrap: no\n{WHOLE_GOLF}")) == WHOLE_GOLF
    with pytest.raises(BoardError, match="not played with this rule"):
        read_board(f"Wrap: no\n{WHOLE}")


def test_a_header_of_another_game_is_refused():
    with pytest.raises(BoardError, match="line 1: this game has no Waste line"):
        read_board("Waste: 9H\nFoundations: 2S\n9S\n" + "-\n" * 6)


@given(st.text(st.characters(exclude_categories=["Cs", "Cc"])))
def test_valid_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(f"AS {text}".encode()) == f"AS {text}"


def test_a_comment_in_another_encoding_does_no_harm():
    assert read_board(typed_board("comment-in-cp1250")) == deal("golf", 3)


def test_a_heart_with_a_card_skipped_is_refused_and_one_in_mid_game_is_not():
    text = typed_board("heart-one-card-short").decode()
    with pytest.raises(BoardError, match="line 2: the deal lacks 2C"):
        read_board(text)
    position = read_board(text.replace("Talon:", "Talon: 2C"))
    for move in solve(position).moves:
        assert read_board(write_board(position)) == position
        position = position.play(move)
    assert position.is_won


@pytest.mark.parametrize("sign", "|,;")
def test_accordions_piles_are_not_taken_apart(sign):
    with pytest.raises(BoardError, match=f"line 2: '[{sign}]' seems to part piles"):
        read_board(typed_board("accordion-piles-with-bars").decode().replace("|", sign))
    assert len(read_board(f"Game: accordion\n5C {sign} 5H{sign}2H{sign}{sign}").cards) == 3


def test_bare_cards_are_accordion_where_that_is_likely_and_a_refusal_suggests_it():
    one, two = typed_board("accordion-one-line"), typed_board("accordion-two-lines")
    assert read_board(one).rules.name == "tri-peaks"
    assert read_board(one, likely=ACCORDION) == read_board(two, likely=ACCORDION)
    assert read_board(one, likely=ACCORDION).rules == ACCORDION
    assert read_board(WHOLE.split("\n", 1)[1], likely=ACCORDION).rules == ALL_IN_A_ROW
    with pytest.raises(BoardError, match="add the line 'Game: accordion'"):
        read_board(two)


def test_json_is_called_by_its_name():
    with pytest.raises(BoardError, match="this is JSON, not board text"):
        read_board((DATA / "boards" / "accordion-list.json").read_bytes())
