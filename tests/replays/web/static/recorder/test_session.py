"""Several phones on one game."""

from playwright.sync_api import expect

from support.phone import DANGER_SET_UP
from support.tapping import level_at


def test_two_phones_race_and_follow(cli, two_phones):
    cli("new parts Ana Ben")
    quick, slow = two_phones("#/games/1")
    slow.wait_for_step(0)
    release = slow.stall("record", during=lambda: slow.tap("End the turn"))
    quick.type_line("chisel a2-a3")
    quick.wait_for_step(1)
    release()
    expect(slow.notice).to_contain_text("Not recorded: End the turn")
    expect(slow.notice.locator("li")).to_have_text(["Ana chisels a2-a3."])
    slow.excuse("409")
    assert cli.lines() == ["chisel a2-a3"]

    slow.reconnect()
    slow.wait_for_step(1)
    slow.tap("End the turn")
    quick.wait_for_step(2)
    cli("undo 1 --to 0")
    for phone in (quick, slow):
        phone.wait_for_step(0)


def test_a_double_tap_and_a_second_phones_tap_end_one_turn(cli, two_phones):
    cli("new parts Ana Ben Cy")
    one, other = two_phones("#/games/1", hasty=True)
    for phone in (one, other):
        phone.wait_for_step(0)
    point = one.centre(one.move("end"))
    one.touch(point)
    one.wait_for_step(1)
    one.let_pass(0.2)
    one.touch(point)
    expect(one.notice).to_be_empty()
    other.wait_for_step(1)
    expect(other.caption).to_have_text("Another deviceAna ends the turn.", use_inner_text=True)
    other.let_pass(0.1)
    other.touch(point)
    expect(other.notice).to_contain_text("did not count")
    other.let_pass(0.5)
    other.touch(point)
    expect(other.notice).to_contain_text("Another device was first")
    other.wait_for_step(1)
    assert cli.lines() == ["end"]

    other.let_pass(0.5)
    other.touch(other.centre(other.move("end")))
    other.wait_for_step(2)
    other.excuse("409")


def test_a_tap_just_after_a_slow_answer_is_turned_away_in_words(cli, open_phone):
    cli("new parts Ana Ben Cy")
    phone = open_phone("#/games/1", hasty=True)
    phone.wait_for_step(0)
    point = phone.centre(phone.move("end"))
    release = phone.stall("record", during=lambda: phone.touch(point))
    phone.let_pass(3)
    release()
    phone.wait_for_step(1)
    phone.let_pass(0.1)
    phone.touch(point)
    expect(phone.notice).to_contain_text("That tap did not count")
    assert cli.lines() == ["end"]


def test_a_note_from_elsewhere_leaves_a_half_chosen_share(cli, open_phone):
    cli("new parts Ana Ben --set Slab=a1..a20")
    cli("record 1", "chisel a4-a5")
    phone = open_phone("#/games/1")
    phone.move("take plant TILE").tap()
    expect(phone.pad).to_contain_text("2 of 2")
    cli("note 1 Careful")
    expect(phone.caption).to_contain_text("Careful")
    phone.move("take plant bones").tap()
    phone.wait_for_step(2)


def test_points_that_another_phone_may_have_entered_are_asked_about(cli, open_phone):
    cli("new Azul Ana Ben --free")
    phone = open_phone("#/games/1")
    phone.wait_for_step(0)
    phone.lose_requests("record")
    phone.tap("Ana +5", "Ben +1")
    cli("record 1 Ana +5")
    phone.reconnect()
    expect(phone.notice).to_contain_text("Not recorded: Ana +5.")
    phone.wait_for_step(2)
    phone.tap("Record it as well")
    phone.wait_for_step(3)
    assert cli.lines() == ["Ana +5", "Ben +1", "Ana +5"]
    phone.tap("Menu")
    expect(phone.sheet).not_to_contain_text("whole turn")
    phone.excuse("409", "ERR_FAILED")


def test_a_double_tap_plays_nothing_that_its_first_half_put_under_the_finger(cli, open_phone):
    cli("new danger Dee Ana", *DANGER_SET_UP)
    phone = open_phone("#/games/1", hasty=True)
    phone.wait_for_step(0)
    for step, line in enumerate(("round", "dino run climb"), 1):
        phone.let_pass(2)
        point = phone.centre(phone.move(line))
        phone.touch(point)
        level = level_at(phone.page, step)
        phone.let_pass(0.3)
        phone.touch(point)
        assert level_at(phone.page, step) == level
    assert cli.lines() == ["round", "dino run climb"]


def test_a_result_refused_for_anothers_points_is_stored_at_the_second_try(cli, open_phone):
    cli("new Azul Ana Ben --free")
    cli("record 1 Ana +5")
    phone = open_phone("#/games/1")
    phone.tap("Enter the result")
    phone.field("Score of Ana").fill("7")
    cli("record 1 Ben +9")
    phone.wait_for_step(2)
    phone.tap("Finish the game")
    expect(phone.sheet).to_contain_text("Someone has scored meanwhile")
    phone.tap("Finish the game")
    phone.wait_for_step(3)
    assert cli.json("show 1")["scores"] == {"Ana": 7, "Ben": 9}


def test_an_amendment_that_another_overtook_is_shown_anew_and_can_then_be_saved(cli, open_phone):
    cli("new Azul Ana Ben --free")
    cli("record 1", "Ana +1; Ben +2")
    phone = open_phone("#/games/1")
    phone.tap_step(1)
    phone.tap("Drop")
    expect(phone.sheet.locator("del")).to_contain_text("Ana scores 1")
    cli("amend 1 1 Ana +4")
    phone.tap("Save the amendment")
    expect(phone.sheet).to_contain_text("Another device was first")
    expect(phone.sheet.locator("del")).to_contain_text("Ana scores 4")
    assert cli.lines() == ["Ana +4", "Ben +2"]
    phone.tap("Save the amendment")
    expect(phone.sheet).to_have_count(0)
    assert cli.lines() == ["Ben +2"]
    phone.excuse("409")
