"""Each game from start to end, with teams on phones, a team on paper, and the remote."""

from msgspec.structs import replace

from gm_studio.content.layout import EscapeRules
from gm_studio.content.question import Question
from gm_studio.content.session import Session, Team
from gm_studio.phones.views import remote_step
from gm_studio.play.table import Stage


def caught_up(classroom, remote):
    classroom.until(lambda: remote.view.get("step") == remote_step(classroom.room.game))


def press(classroom, remote):
    caught_up(classroom, remote)
    classroom.room.now += 1
    remote.act(classroom.room.next_step)


def press_until(classroom, remote, stage):
    for _ in range(12):
        if classroom.room.stage is stage:
            return
        press(classroom, remote)
    raise AssertionError(f"The remote never led to {stage}.")


def reveal_anyway(classroom, remote):
    """With a team on paper not entered, the remote is asked to press again."""
    press(classroom, remote)
    caught_up(classroom, remote)
    classroom.room.now += 1
    remote.tap(classroom.room.next_step)
    remote.see("Press again")


def test_a_quiz_with_every_kind_of_question(classroom):
    room = classroom.room
    classroom.start_quiz(
        Question(
            "Which river flows through four capitals?", "Danube", ("Danube", "Rhine", "Elbe", "Po")
        ),
        Question("How long is the Danube?", "2850", unit="km"),
        Question(r"Work out \(\frac{1}{2} - 2^3\)", "-7.5", declared_kind="number"),
        Question("Who composed The Moldau?", "Smetana", declared_kind="text", note="In 1874."),
    )
    foxes, whales, remote = classroom.phone("Foxes"), classroom.phone("Whales"), classroom.remote()

    press_until(classroom, remote, Stage.TIMED)
    foxes.act(foxes.option("Rhine"))
    foxes.act(foxes.option("Danube"))
    foxes.see("Received. You can still change it.")
    whales.act(whales.option("Elbe"))
    remote.see(remote.row("Whales").get_by_text("by phone"))
    remote.act(remote.button(room.key, remote.row("Owls")))
    press_until(classroom, remote, Stage.REVEALED)
    foxes.see("Right!")
    whales.see("Wrong")

    press_until(classroom, remote, Stage.TIMED)
    for key in "2900":
        foxes.tap(key)
    foxes.act("Send")
    foxes.see("2900")
    remote.tap(remote.row("Owls").get_by_role("button"))
    remote.tap("9")
    remote.act("Send")
    remote.tap(remote.row("Whales").get_by_role("button"))
    remote.act("No answer")
    press_until(classroom, remote, Stage.REVEALED)
    foxes.see("Closest!")
    whales.see("No answer")

    press_until(classroom, remote, Stage.TIMED)
    for key in "−", "7", ".", "6", "Erase", "5":
        whales.tap(key)
    whales.act("Send")
    reveal_anyway(classroom, remote)
    press_until(classroom, remote, Stage.REVEALED)
    whales.see("Right!")

    press_until(classroom, remote, Stage.TIMED)
    foxes.see(foxes.page.get_by_label("Your answer")).fill("Smetena")
    foxes.act("Send")
    remote.act(remote.button("Right", remote.row("Foxes")))
    reveal_anyway(classroom, remote)
    press_until(classroom, remote, Stage.REVEALED)
    whales.see("In 1874.")
    remote.see("In 1874.")

    press_until(classroom, remote, Stage.FINAL)
    room.wait(20)
    assert room.scores == {"Foxes": 3, "Whales": 1, "Owls": 1}
    foxes.see(foxes.page.locator("[data-screen=final] dd", has_text="3"))


def test_conquest(classroom):
    room = classroom.room
    isle = room.library.sessions.get("isle")
    rules = replace(isle.rules, expansion_turns=1, war_turns=1)
    classroom.start(replace(isle, teams=isle.teams[:2], rules=rules))
    foxes, remote = classroom.phone("Foxes"), classroom.remote()
    picks = answers = 0

    for _ in range(120):
        caught_up(classroom, remote)
        asking = room.game.table.asking
        if room.stage is Stage.FINAL:
            break
        if room.stage is Stage.PICKING and room.game.prompt.teams[0] == "Foxes":
            # By the list and by the map in turn.
            foxes.see(foxes.page.locator(".land[data-state=lit]"))
            foxes.act(
                foxes.page.locator(".land[data-state=lit]" if picks % 2 else ".choices button")
            )
            picks += 1
        elif room.stage is Stage.PICKING:
            remote.act(remote.page.locator(".choices button"))
        elif room.stage is Stage.TIMED and "Foxes" in asking.missing:
            foxes.see(foxes.page.locator("[data-screen=question]"))
            if asking.card.kind.is_lettered:
                foxes.act(foxes.page.locator(".option").nth("ABCDEF".index(room.key)))
                room.press(room.wrong)  # Whales' card, at the console
            else:
                foxes.page.keyboard.type("12")
                foxes.act("Send")
                room.type("-999999\n")
            assert set(room.entries) == {"Foxes", "Whales"}
            answers += 1
        else:
            press(classroom, remote)

    assert room.stage is Stage.FINAL and picks >= 2 and answers >= 2
    assert room.scores["Foxes"] > room.scores["Whales"]
    room.wait(20)
    foxes.see(foxes.page.locator("[data-screen=final] dd", has_text=str(room.scores["Foxes"])))


def test_escape_with_a_roll_and_a_shift(classroom):
    room = classroom.room
    teams, rules = (Team("Ann"), Team("Bo")), EscapeRules(turn_limit=3)
    classroom.start(Session(game="escape", layout="classic", teams=teams, escape_rules=rules))
    ann, remote = classroom.phone("Ann"), classroom.remote()
    press_until(classroom, remote, Stage.PICKING)
    shifts = 0

    for _ in range(60):
        caught_up(classroom, remote)
        if room.stage is not Stage.PICKING:
            break
        phone = ann if room.game.prompt.teams[0] == "Ann" else remote
        if phone is ann:
            classroom.until(lambda: ann.view["step"] == room.game.history.step)
        pick = phone.view["pick"]
        if "o" not in pick["lit"]:
            phone.act(phone.page.locator(".choices button"))
            if phone is ann:
                face = next(team.die for team in room.board.view.teams if team.name == "Ann")
                ann.see(ann.page.get_by_role("img", name=str(face)))
            continue
        source, target = pick["lit"].find("s"), pick["lit"].index("o")
        names = list(room.game.host.places)
        if source >= 0:
            phone.tap(names[source])
        phone.act(names[target])
        holdings = room.board.view.board.holdings
        assert holdings[target] is not None
        if source >= 0:
            assert holdings[source] is None
            shifts += phone is ann

    press_until(classroom, remote, Stage.FINAL)
    assert shifts
    ann.see(ann.page.locator("[data-screen=final]"))
