"""Cached queries stay right as entities come and go, and a list that was handed out never changes."""

from random import Random

import esper

from components import Health, Motion, Transform
from game.testing import Arena
from systems.support.query import attach, create, delete, detach, query

QUERIES = (Health,), (Health, Motion), (Transform, Motion, Health)


def test_queries_match_espers_after_any_changes(arena):
    random, entities, handed_out = Random(1), [], []
    arena.match.enter()
    for _ in range(400):
        entity = random.choice(entities) if entities and random.random() < 0.6 else None
        if entity is None:
            entities.append(create(Transform(), *random.sample((Health(), Motion()), random.randrange(3))))
        elif random.random() < 0.3:
            entities.remove(entity)
            delete(entity)
        elif esper.has_component(entity, Motion):
            detach(entity, Motion)
        else:
            attach(entity, Motion())
        if random.random() < 0.3:
            types = random.choice(QUERIES)
            rows = query(*types)
            assert rows == sorted((each, tuple(parts)) for each, parts in esper.get_components(*types))
            handed_out.append((rows, list(rows)))

    assert all(rows == as_it_was for rows, as_it_was in handed_out)


def test_each_world_keeps_its_own_results_until_it_changes(arena, content):
    with Arena(content) as other:
        other.spawn("crawler", (9, 9))
        theirs = query(Health)
        arena.match.enter()
        ours = query(Health)
        assert (len(ours), len(theirs)) == (1, 2)

        other.match.enter()
        assert query(Health) is theirs
        arena.match.enter()
        assert query(Health) is ours

        other.match.enter()
        esper.create_entity(Health())
        assert len(query(Health)) == 3
        arena.match.enter()
        create(Health())
        assert len(query(Health)) == 2
