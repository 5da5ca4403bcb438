"""Draws the shared screen's two columns: the seats, and above and below them how the match stands."""

from functools import partial

from pygame import Rect

from client.locales import tr
from client.window.art import icons
from client.window.art.palette import GOLD, MUTED, PANEL
from client.window.games import renderer_for
from client.window.scenes.table.match import move_log, seats, turn
from client.window.scenes.table.match.places import LEFT, RIGHT, SharedPlaces, Side
from client.window.scenes.table.state.model import TableModel
from client.window.ui.backdrop import Still
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, LEAST, SMALL
from client.window.ui.wording import shown_name, split_at, under_name
from core.messages import msg
from net.protocol.codes import spoken_code
from net.protocol.room import MatchInfo, Room

COLUMNS = LEFT.union(RIGHT).inflate(24, 24)  # with the glow of a seat
QR, ABOVE_CODE = 140, 70
FACE = 40
TOAST = 80  # the least height in which one can be read


def has_watchers(room: Room) -> bool:
    return any(one.look for one in room.watchers)


def arrange(canvas: Canvas, at: SharedPlaces, model: TableModel, match: MatchInfo) -> Side:
    """The log gives its place to a toast or a watcher's reaction. Without it, the latest move does."""
    left = model.app.place_toasts(canvas, at.log if at.log.h >= TOAST else at.latest)
    left = model.reactions.anchor_watchers(left)
    log = left if at.log.h >= TOAST else at.log
    for seat, box in enumerate(at.players):
        seats.anchor_reactions(seats.parts(box, model), model, seat)
    key, paint = (model.shown_key, at, log), partial(_draw_columns, canvas, at, log, model, match)
    return Side(
        Still(COLUMNS, paint, key),
        Still(at.turn.inflate(24, 24), partial(turn.draw_shared, canvas, at.turn, model, match.public)),
        at.latest,
    )


def _draw_columns(canvas: Canvas, at: SharedPlaces, log: Rect, model: TableModel, match: MatchInfo) -> None:
    standing, calling = (model.standing or match).public, model.timeline.call_out
    for box in (at.latest, at.summary.inflate(20, 8), at.leader, at.watchers, at.log):
        if box and box.h >= FACE:
            canvas.panel(box, PANEL, radius=20)
    for seat, box in enumerate(at.players):
        seats.draw(canvas, seats.parts(box, model), model, match, seat)
    renderer_for(standing).draw_summary(canvas, at.summary, standing, model.captions)
    if not calling:
        move_log.draw_latest(canvas, at.latest.inflate(-20, -12), model, match)
    move_log.draw_wrapped(
        canvas, log.inflate(-20, -12), model, match, skip=int(not (calling or match.taken_back))
    )
    if at.leader:
        _draw_leader(canvas, at.leader, model.room)
    if at.watchers:
        _draw_watchers(canvas, at.watchers, model.room)


def draw_invitation(canvas: Canvas, box: Rect, room: Room) -> None:
    if room.address is None:
        return
    canvas.panel(box, PANEL, radius=10)
    words = Rect(box.x + 4, box.y + 4, box.w - 8, QR)
    if room.web_link:
        canvas.put(icons.qr(room.web_link, canvas.px(QR)), words.topleft, "topleft")
        words = Rect(words.x + QR + 2, words.y + 2, words.w - QR - 2, QR)
    heading = tr("Scan to join") if room.web_link else tr("Join at")
    height = canvas.paragraph_height(heading, SMALL, words.w)
    if room.code:
        for size in range(SMALL, LEAST - 1, -1):  # if none fits, the QR code speaks for itself
            if (height := canvas.paragraph_height(heading, size, words.w)) <= ABOVE_CODE:
                canvas.paragraph(heading, size, words.move_to(h=height), MUTED, centre=True)
                break
        before, code, after = split_at(msg("Code {code}", code=spoken_code(room.code)), "code")
        for index, line in enumerate(((before + after).strip(), code)):
            at = (words.centerx, words.bottom - 52 + 30 * index)
            canvas.text(line, BODY, at, GOLD, anchor="center", width=words.w - 4, least=SMALL, display=True)
    else:
        canvas.paragraph(heading, SMALL, words.move_to(h=height, centery=words.centery), MUTED, centre=True)
    address = room.web_address or f"{room.address.host}:{room.address.port}"
    at = box.centerx, box.bottom - 17
    canvas.text(address, BODY, at, GOLD, anchor="center", width=box.w - 8, least=SMALL, display=True)


def _draw_leader(canvas: Canvas, box: Rect, room: Room) -> None:
    name, inner = shown_name(room.leader or ""), box.inflate(-24, 0)
    canvas.icon("crown", (inner.x + 14, box.y + 22), 30, GOLD)
    canvas.text(name, BODY + 2, (inner.x + 38, box.y + 22), width=inner.w - 38, least=SMALL, display=True)
    words = under_name(msg("{name} leads the table", name=name))
    canvas.text(words, SMALL, (inner.x + 38, box.bottom - 20), MUTED, width=inner.w - 34, bold=False)


def _draw_watchers(canvas: Canvas, box: Rect, room: Room) -> None:
    """Their faces. Those that do not fit are counted."""
    looks = [one.look for one in room.watchers if one.look]
    fitting = (box.w - 52) // (FACE + 2)
    shown = looks if len(looks) <= fitting else looks[: fitting - 2]
    canvas.icon("eye", (box.x + 26, box.centery), 30, MUTED)
    for index, look in enumerate(shown):
        canvas.portrait(look, (box.x + 50 + (FACE + 2) * index + FACE / 2, box.centery), FACE)
    if more := len(looks) - len(shown):
        canvas.text(f"+{more}", SMALL, (box.right - 14, box.centery), MUTED, anchor="midright", width=70)
