def test_a_late_joiner_agrees_with_the_host_about_an_endless_round(make_table):
    table = make_table(mode="endless", level="tidewheel", seats=2)
    table.start()
    table.until(lambda: table.host.run.scene.hud.wave)

    late = table.call()
    table.until(lambda: late.run and len(late.run.scene.seats) == 2)
    table.frames(70)

    assert late.run.scene.hud.endless.wave == 1
    assert late.run.scene.fixtures == table.host.run.scene.fixtures
    table.finish()
    assert table.host.run.resyncs == 0
