"""The words that head a row of totals, in a spreadsheet or on a page."""

import re

_TOTAL = re.compile(
    r"(grand |sub-? ?|in )?(totals?|sum)( (due|amount|general|général))?|summ[ae]|gesamt\w*|tota(al|le|lt|ux)|i alt"
    r"|yhteensä|razem|celkem|итого|всего|合計|合计|总计|합계",
    re.IGNORECASE,
)


def names_a_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(cell.strip(" :=*")))
