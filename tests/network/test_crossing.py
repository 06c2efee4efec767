import esper

from components import Command, MapObject


def test_a_guest_follows_the_host_onto_a_crossing_and_sees_the_same_exits(make_table):
    table = make_table(level="descent", bot="idle")
    run = table.start()
    here = next(actor for actor in run.scene.actors if actor.role == "knight")
    stairs = run.match.debug.spawn("stairs_down", (here.x, here.y))
    esper.add_component(stairs, MapObject(name="", leads_to="descent_crossing"))
    guest = table.join()
    table.until(lambda: guest.run and [view.bot for view in run.scene.seats] == [False, False])
    table.host.script = lambda seat, scene: Command(use=scene.terrain.name == "descent")
    table.until(lambda: guest.run.scene.terrain.name == "descent_crossing")
    table.frames(70)

    assert len(run.scene.rooms[-1].exits) == 3
    assert guest.run.scene.rooms[-1].exits == run.scene.rooms[-1].exits
    table.finish()
    assert run.resyncs == 0
