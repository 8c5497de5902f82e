"""What the style sheets must not do."""

import re

import pytest

from tools.environment import ROOT

SHEETS = [*ROOT.glob("static/**/*.css"), *ROOT.glob("connect4/**/*.css")]
IN_LONG_LISTS = r"\*|a|b|button|div|li|ol|small|span|svg"


def costly_rules(css):
    """Chromium restyles all that matches the end of any `:has()` rule, whatever has changed."""
    return re.findall(rf":has\([^{{]*\)[^{{,]* (?:{IN_LONG_LISTS}) ?[{{,]", css)


@pytest.mark.parametrize("rule", [".a:has(.b) .c > * {", ".a:has(p:not([hidden])) small, .d {"])
def test_a_costly_rule_is_found(rule):
    assert costly_rules(rule)


def test_no_rule_restyles_a_whole_list_when_one_row_changes():
    assert SHEETS
    assert [rule for sheet in SHEETS for rule in costly_rules(sheet.read_text("utf-8"))] == []
