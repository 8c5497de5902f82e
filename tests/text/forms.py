"""A game in every documented form. Nothing here uses the product's own writer."""

import json


def cells(game):
    return [f"{'abcdefg'[c]}{game.moves[:at].count(c) + 1}" for at, c in enumerate(game.moves)]


def turns(names, within):
    return [within.join(names[at : at + 2]) for at in range(0, len(names), 2)]


def numbered(items, mark="."):
    return [f"{number}{mark} {item}" for number, item in enumerate(items, start=1)]


def of_moves(game, lowest=1):
    """Forms that can mean nothing else, whatever the game."""
    digits = [str(column + lowest) for column in game.moves]
    letters = ["ABCDEFG"[column] for column in game.moves]
    forms = [gap.join(digits) for gap in ("", " ", ", ", ";", "-", "\n", "\t", " | ")]
    forms += [str([int(each) for each in digits]), str([float(each) for each in digits])]
    forms += [str(digits), "".join(letters), " ".join(letters).lower(), "".join(cells(game))]
    forms += [", ".join(cells(game)), f"[a game](https://a.example/?pos={game}&width=7)"]
    for names in digits, letters, cells(game):
        moves = " ".join(numbered(turns(names, " ")))
        forms += [moves, " ".join(numbered(turns(names, ""))), " ".join(numbered(names))]
        forms += ["\n".join(numbered(turns(names, " "), ")")), f'[Event "1. 4"]\n\n{moves} *']
        forms += [" ".join(numbered(turns([f"{name}?! {{so}}" for name in names], " "))) + " 1-0"]
    return forms if game.moves else ["", "[]", "https://a.example/?pos="]


def of_board(game):
    def grid(free, red, yellow):
        rows = [[free] * 7 for _ in range(6)]
        for at, column in enumerate(game.moves):
            rows[5 - game.moves[:at].count(column)][column] = yellow if at % 2 else red
        return rows

    def drawn(symbols, gap, line="{row}"):
        rows = enumerate(grid(*symbols))
        return "\n".join(line.format(row=gap.join(row), number=6 - at) for at, row in rows)

    numbers = grid(0, 1, 2)
    flat = [cell for row in numbers for cell in row]
    uci = [cell for column in zip(*reversed(grid(*"bxo")), strict=True) for cell in column]
    return [
        drawn(".RY", " ") + "\n1 2 3 4 5 6 7",
        drawn(".xo", ""),
        drawn("-XO", ""),
        drawn(["", "X", "O"], ","),
        drawn(".xo", "").replace("\n", "/"),
        drawn("⚫🔴🟡", "").replace("\n", " "),
        str(grid(None, "red", "yellow")),
        drawn(".12", " "),
        drawn("012", ""),
        drawn(["0", "1", "-1"], " "),
        drawn("⚪🔴🟡", "") + "\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
        drawn([":white_circle:", ":red_circle:", ":yellow_circle:"], ""),
        "+---+---+\n" + drawn(" XO", " | ", "| {row} |") + "\n+---+---+",
        "  a b c d e f g\n" + drawn(".XO", " ", "{number} {row}"),
        "0 1 2 3 4 5 6\n-------------\n" + drawn("_XO", "  "),
        "Here it is:\n```\n" + drawn(" 12", "][", "[{row}]") + "\n```",
        "[" + drawn(["0.", "1.", "2."], " ", " [{row}]").strip() + "]",
        json.dumps(numbers, indent=1),
        str(grid(None, "X", "O")),
        str([list(column) for column in zip(*reversed(numbers), strict=True)]),
        str(flat),
        json.dumps({"step": 3, "board": flat, "mark": 1}),
        ",".join([*uci, "draw"]),
    ]
