"""Which picture an icon is, going by the name that its set gives it. These rules are model-written."""

import re

OTHER = "other"
# Words that say how an icon is drawn, and not what it shows.
_STYLE = re.compile(
    r"\d+|baseline|outlined?|round(ed)?|sharp|twotone|two|tone|fill(ed)?|line|solid|regular|bold|light|thin|small|sm"
    r"|large|big|lg|simple|alt|o|thick|variant|classic|md|ios"
)
_FRAMED = "( (circled?|square|box))?"
_PICTURES = {
    "trash": "trash( can| bin| full| empty)?|delete( forever| bin)?|bin",
    "pencil": "pen(cil)?( (to )?square)?|edit( pencil| pen| square| box)?|mode edit|square pen|square edit",
    "cog": "cog( tooth)?|gear( six| wide| fine)?|settings?",
    "close": f"(circle |square )?(x|x mark|xmark|close|times|dismiss){_FRAMED}|highlight off",
    "plus": f"(circle |square )?(plus|add){_FRAMED}",
    "minus": f"(circle |square )?minus{_FRAMED}|subtract circle",
    "search": "search|magnify|magnifier|magnifying glass",
    "menu": "menu|bars|three bars|hamburger menu|navicon|reorder three|dehaze|line horizontal",
    "more": "(more|dots|three dots|dots three|ellipsis|kebab|overflow menu)( (v|h|vert(ical)?|horiz(ontal)?))?",
    "check": f"(circle |square )?(check|checkmark|done){_FRAMED}",
    "refresh": "refresh( cw| ccw| double)?|reload|sync|autorenew|renew|cached|arrows? (clockwise|repeat|sync|path)"
    "|arrows rotate|(arrow )?rotate (cw|right)",
    "send": "send( plane| horizontal)?|paper (air)?plane( right| tilt)?",
    "save": "save|floppy( disk)?|content save|device floppy",
    "copy": "copy|content copy|clone|document duplicate|file copy",
    "eye": "eye( open)?|visibility|remove red eye",
    "filter": "filter( list)?|funnel",
    "user": "(circle )?(user|person|account)( circle)?",
    "bell": "bell|notifications( none)?",
    "home": "home|house( door)?",
    "star": "star( border| rate)?|grade",
    "help": "(circle )?(help|question( mark)?)( circled?)?",
    "info": "(circle )?(info|information)( circled?)?",
    "play": "(circle )?play( arrow| circle)?",
    "back": "arrow (left|back)|left arrow|chevron (left|back)|angle left|navigate before",
    "next": "arrow (right|forward)|right arrow|chevron (right|forward)|angle right|navigate next",
    "lock": "lock( closed)?|locked",
    "paperclip": "paper ?clip|attach( file)?|attachment",
    "download": "download( tray)?|file download|arrow down tray|arrow download|tray arrow down",
    "upload": "upload( tray)?|arrow up tray|arrow upload|tray arrow up",
}
# Sets disagree on these, or they differ from a picture above by a detail. They teach nothing.
_UNCLEAR = re.compile(
    r"remove|clear|cancel|cross|multiply|create|list|view|dash|subtract|horizontal rule|caret .*|triangle.*|left|right"
    r"|.*arrow (left|right|back|forward).*|.*chevron.*|redo|replay|restart|loop|align justif.*|save|file upload|zoom.*"
    r"|notification|alert|checkbox.*|check box.*|tick.*|files?|duplicate|east|west|(delete|trash|settings|edit|star) .*"
)
# Here a set's name means another picture than it does elsewhere.
_ODD = re.compile(
    r"(lucide|feather):delete|uil:bars|ep:menu|(ic|mdi|material-symbols):.*(filter-\d|save-alt|more(-outline|-rounded)*$).*"
    r"|(tabler:\d+|material-symbols:(person|repeat)-\d).*|.*(duotone|color).*"
)

NAMES = [OTHER, *_PICTURES]


def label_of(prefix: str, name: str) -> str | None:
    """None for an icon that is left out."""
    words = " ".join(word for word in name.split("-") if not _STYLE.fullmatch(word))
    if _ODD.fullmatch(f"{prefix}:{name}"):
        return None
    picture = next((picture for picture, pattern in _PICTURES.items() if re.fullmatch(pattern, words)), None)
    return picture or (None if _UNCLEAR.fullmatch(words) or not words else OTHER)
