"""What the page promises, whatever the network, the phone or the pupil does."""

import gzip
from io import BytesIO

from PIL import Image

from gm_studio.content import language
from gm_studio.content.pictures import picture_name
from gm_studio.content.question import Question
from gm_studio.phones.files import PAGE
from gm_studio.phones.trial import Trial
from gm_studio.play.table import Stage
from tests.phones.browser.classroom import HOST

RIVER = Question(
    "Which river flows through four capitals?", "Danube", ("Danube", "Rhine", "Elbe", "Po")
)
COLDEST = Question("How cold was Vostok?", "-89.2", note="Measured in July.")
COMPOSER = Question(
    "Who composed The Moldau?", "Smetana", declared_kind="text", note="He was deaf by then."
)

NO_STORAGE = """
Object.defineProperty(window, "localStorage", {get() { throw new Error("forbidden"); }});
"""
# While `cut` is set, nothing leaves the phone, and nothing tells it so.
BAD_WIFI = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  window.socket = this;
  if (!window.cut) send.call(this, text);
};
"""
# Only the laptop's word can then end a wait for the board.
NO_RELEASE = """
const later = window.setTimeout;
window.setTimeout = (run, ms) => (String(run).includes("wait: 0") ? 0 : later(run, ms));
"""


def test_a_reload_a_sleep_and_a_restart_bring_the_phone_back(classroom):
    room = classroom.room
    classroom.start_quiz(COLDEST)
    phone = classroom.phone("Whales", NO_STORAGE)
    room.until(Stage.TIMED)
    for key in "−8":
        phone.tap(key)

    phone.page.reload()
    assert phone.see(phone.page.get_by_label("Your answer")).input_value() == "-8"

    heard = len(phone.frames)
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    classroom.until(lambda: any('"view"' in frame for frame in phone.frames[heard:]))

    room.close()
    phone.page.get_by_text("Connecting…").wait_for()
    phone.tap("9")
    room.open()
    room.click(room.page.continue_buttons[0])
    phone.act("Send")
    assert room.entries == {"Whales": "-89"}
    assert [each.team for each in classroom.hub.status().phones] == ["Whales"]


def test_an_answer_is_sent_until_it_is_received_and_a_late_one_is_refused(classroom):
    room = classroom.room
    classroom.start_quiz(RIVER, COMPOSER)
    phone = classroom.phone("Foxes", BAD_WIFI)
    room.until(Stage.TIMED)

    phone.page.evaluate("window.cut = true")
    phone.tap(phone.option("Danube"))
    phone.see("Sending…")
    assert room.entries == {}
    phone.page.evaluate("window.cut = false; window.socket.close()")
    phone.see("Received")
    assert room.entries == {"Foxes": room.key}

    phone.page.evaluate("window.cut = true")
    phone.tap(phone.option("Rhine"))
    room.until(Stage.REVEALED).until(Stage.TIMED)
    phone.page.reload()
    phone.see("That answer was for another question.")
    assert room.entries == {}


def test_the_countdown_is_the_laptops(classroom):
    room = classroom.room
    classroom.start_quiz(RIVER)
    phone, remote = classroom.phone("Foxes", "Date.now = () => 0;"), classroom.remote()
    timer = phone.page.get_by_role("timer")
    room.until(Stage.TIMED)
    phone.see(timer)
    classroom.until(lambda: int(timer.inner_text().split()[0]) < 20)

    room.wait(12)
    remote.act("Pause")
    classroom.until(lambda: timer.inner_text() == "8 s")
    remote.act("More time")
    classroom.until(lambda: timer.inner_text() == "18 s")


def test_nothing_reaches_a_phone_before_its_time(classroom):
    room = classroom.room
    classroom.start_quiz(COMPOSER)
    foxes, whales = classroom.phone("Foxes"), classroom.phone("Whales")

    def received():
        bodies = [response.body().decode(errors="replace") for response in foxes.responses]
        return "\n".join([*foxes.frames, *bodies])

    room.until(Stage.READY)
    classroom.until(lambda: foxes.view["headline"] == room.board.view.headline)
    assert "Moldau" not in received()

    room.until(Stage.TIMED)
    for phone, answer in (whales, "Dvorak"), (foxes, "Liszt"):
        phone.see(phone.page.get_by_label("Your answer")).fill(answer)
        phone.act("Send")
    foxes.see("Received")
    assert "Moldau" in received()
    assert not [secret for secret in ("Smetana", "deaf", "Dvorak") if secret in received()]
    assert all(f"//{HOST}:" in response.url for response in foxes.responses)

    room.until(Stage.REVEALED)
    foxes.see("Smetana")


def test_a_phone_keeps_the_boards_suspense_through_a_reload_and_until_it_is_skipped(classroom):
    room = classroom.room
    classroom.start_quiz(RIVER)
    phone = classroom.phone("Foxes", NO_RELEASE)
    room.until(Stage.TIMED)
    phone.act(phone.option("Danube"))
    room.type(room.wrong * 2)

    for stage, told in (Stage.REVEALED, "Right!"), (Stage.FINAL, "Foxes win"):
        room.until(stage)
        phone.page.reload()
        phone.see(phone.page.locator("[data-screen=held]"))
        assert told not in phone.page.content()
        room.press("Left", after=0.5)
        phone.see(told)


def test_the_remote_hides_its_token_and_shows_the_answer_only_under_a_finger(classroom):
    room = classroom.room
    classroom.start_quiz(COMPOSER)
    remote = classroom.remote()
    room.until(Stage.TIMED)
    remote.see("Moldau")
    assert remote.page.url.endswith("/#remote")
    remote.page.reload()

    remote.see(remote.button("Hold to see the answer")).hover()
    assert "Smetana" not in "".join(remote.frames)
    remote.page.mouse.down()
    remote.see("Smetana")
    remote.page.mouse.up()
    assert "Smetana" not in remote.page.content()

    remote.act("Blank")
    assert room.game.blank
    remote.act("Blank")
    room.until(Stage.REVEALED)
    remote.see("Smetana")
    remote.act("Undo")
    assert room.stage is not Stage.REVEALED


def test_by_keyboard_from_a_typed_code_and_a_new_view_leaves_the_typing_alone(classroom):
    room = classroom.room
    classroom.start_quiz(COMPOSER)
    phone = classroom.phone(link=f"http://{classroom.hub.short_address(HOST)}")
    keyboard = phone.page.keyboard
    phone.see("Type the code")
    keyboard.type("1\n")
    phone.see("That is not the code.")
    keyboard.type(f"{classroom.hub.status().code}\n")
    phone.see(phone.button("Owls")).press("Enter")
    phone.see("Look at the board")

    room.until(Stage.SHOWN)
    phone.see("Moldau")
    assert phone.page.locator("[aria-live]").inner_text() == COMPOSER.text
    keyboard.type("Sme")
    room.until(Stage.TIMED)
    classroom.until(lambda: phone.view["clock"] and phone.view["clock"]["runs"])
    keyboard.type("tana\n")
    phone.see("Received")
    assert room.entries == {"Owls": "Smetana"}

    classroom.hub.remove(classroom.hub.status().phones[0].id)
    phone.see("removed this phone")


def test_texts_stay_text_beside_formulas_and_pictures(classroom):
    png = BytesIO()
    Image.new("RGB", (900, 600), "teal").save(png, "PNG")
    name, text = "<img src=x onerror=alert(1)>", "מהו <b>השטח</b> של"
    options, picture = (r"\(\sqrt{2}\)", "<i>two</i>"), picture_name(png.getvalue())
    question = Question(rf"{text} \(x^2\)?", options[0], options, picture=picture)
    classroom.start_quiz(question, teams=(name, "W" * 30), pictures={picture: png.getvalue()})
    phone = classroom.phone(name)
    classroom.room.until(Stage.TIMED)

    heading = phone.see(text)
    assert heading.evaluate("e => getComputedStyle(e).direction") == "rtl"
    assert phone.page.locator("header .words").inner_text() == name
    assert phone.page.locator("main b, main i, header img").count() == 0
    assert heading.get_by_role("img").get_attribute("aria-label") == "x squared"
    classroom.until(lambda: phone.page.locator("img").evaluate("e => e.naturalWidth") == 900)
    classroom.until(lambda: sum("/shown/" in r.url and r.ok for r in phone.responses) == 3)
    phone.act(phone.option("<i>two</i>"))


def test_a_phone_is_told_that_it_works(classroom):
    trial = Trial(lambda: None)
    trial.start(HOST)
    try:
        phone = classroom.phone(link=trial.link(HOST))
        classroom.until(lambda: trial.pump() or phone.view)
        phone.see("It works")
    finally:
        trial.stop()


def test_the_page_is_light():
    assert 0 < sum(len(gzip.compress(file.read_bytes())) for file in PAGE.iterdir()) < 150_000


def test_the_remotes_long_words_stay_whole(classroom, monkeypatch):
    words = {"Undo": "Visszavonás", "More time": "Több idő", "Blank": "Elsötétítés"}
    monkeypatch.setattr(language, "_look_ups", [lambda _code, text, _n: words.get(text, text)])
    classroom.start_quiz(RIVER, language="hu")
    remote = classroom.remote()
    remote.see(remote.button("Visszavonás"))
    lines = remote.page.locator("footer .small button").evaluate_all(
        """buttons => buttons.map(button => {
          const range = new Range();
          range.selectNodeContents(button);
          return range.getClientRects().length;
        })"""
    )
    assert lines == [1] * 4


def test_the_code_is_asked_for_in_the_rooms_language(classroom, monkeypatch):
    words = {"Type the code on the board": "Tapez le code"}
    monkeypatch.setattr(language, "_look_ups", [lambda _code, text, _n: words.get(text, text)])
    classroom.start_quiz(RIVER, language="fr")
    phone = classroom.phone(link=f"http://{classroom.hub.short_address(HOST)}")
    assert phone.see("Tapez le code").is_visible()
