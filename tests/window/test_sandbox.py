"""The sandbox and the inspector in a real window, by real keys and clicks."""

MATCH = "top.playground.match"
CRAB = 'extends = "crawler"\n[Health]\npoints = {}\n'


def click_on(game, actor):
    game.click(game(f"pixel(*window.renderer.world_to_canvas({actor}.x, {actor}.y))"))


def test_the_sandbox_s_keys_inspector_and_reloading(launch, tmp_path):
    crab = tmp_path / "mod/archetypes/crab.toml"
    crab.parent.mkdir(parents=True)
    crab.write_text(CRAB.format(7))
    game = launch("sandbox", "crab", "--mod", crab.parents[1])
    crabs = f"[it for it in {MATCH}.scene.actors if it.archetype == 'crab']"

    def ticks_in(frames):
        before, _, after = game(f"{MATCH}.tick, frames({frames}, draw=False), {MATCH}.tick")
        return after - before

    game.keys("1", "3", "4")
    assert (ticks_in(20), game(f"len({crabs})"), game("top.playground.invulnerable")) == (4, 2, True)
    game.keys("4", "9", "8")
    game.until(f"{MATCH}.scene.seats[0].hand and {MATCH}.scene.hud.sky.eclipse")

    game.keys("5")
    tick = game(f"{MATCH}.tick")
    game.keys("6")
    assert (ticks_in(5), game(f"{MATCH}.tick")) == (0, tick + 1)
    next_system = f"{MATCH}.debug.inspect(None).next_system"
    game.keys("7")
    second = game(next_system)
    game.keys("7")
    assert second not in ("", game(next_system))

    game.xdotool("keydown", "BackSpace")
    game.until(f"{MATCH}.tick < {tick} - 3")
    game.xdotool("keyup", "BackSpace")
    game.until("not top.rewinding")
    assert (ticks_in(5), game(next_system)) == (0, "")
    tick = game(f"{MATCH}.tick")
    game.xdotool("keydown", "6")
    game.until(f"{MATCH}.tick > {tick} + 2")
    game.xdotool("keyup", "6")
    game.until("not window.devices.keyboard.held")

    game.keys("F3", "6")
    click_on(game, f"{crabs}[0]")
    game.keys("6")
    inspection = f"{MATCH}.debug.inspect(top.inspector.entity)"
    assert game("top.inspector.entity") == game(f"{crabs}[0].id")
    assert game(f"any(running for _, _, running in {inspection}.tree)")
    assert game(f"sum(time for _, time in {inspection}.system_times)") > 0

    game.keys("5")
    crab.write_text(CRAB.format('"many"'))
    game.until("top.playground.error", frames=60)
    assert ticks_in(3) == 3
    crab.write_text(CRAB.format(50))
    game.until("not top.playground.error", frames=60)

    game.keys("0")
    assert game(f"len({crabs}), {MATCH}.tick < 5") == [1, True]


def test_looking_inside_a_run_does_not_void_its_records(launch):
    game = launch("play", "--seed", 1)
    game.until_fighting()

    game.keys("F3")
    click_on(game, "knight()")
    game.keys("Next", "F3")

    assert game("run.inspector.entity") == game("knight().id")
    assert not game("run.play.match.summary().debugged")
