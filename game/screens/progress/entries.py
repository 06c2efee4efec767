"""The journal's pages: the feats, and each part of the codex."""

from dataclasses import replace

from components import Look
from components.hud import ItemView
from components.stories import CREDITS, OPENING
from game.content.archetype_queries import find_component
from game.content.listing import names_of
from game.content.words import name_of, say, story_line, story_title, tables, text_of, title_of, translated
from game.play.choices import CAMPAIGN
from game.play.session import Session
from game.progress.profile import unlocked_by
from game.screens.knight_cards import knight_name, knight_note, look_of
from game.screens.progress.tiles import GalleryEntry, Picture
from systems.content import Content
from systems.triggers.relics import partners

PAGES = ("feats", "enemies", "bosses", "knights", "relics", "guns", "pairs", "cards", "story")
RELIC_KINDS = {"relics": ("relic", "curse"), "guns": ("gun",), "pairs": ("pair",)}


def entries_of(page: str, session: Session) -> list[GalleryEntry]:
    """What one of `PAGES` shows."""
    content = session.library.content
    match page:
        case "feats":
            return [_feat(name, session) for name in session.progress.feats]
        case "enemies" | "bosses":
            return [_enemy(name, session) for name in _enemies(page, session)]
        case "knights":
            return [_knight(name, session) for name in content.knights]
        case "story":
            names = sorted(content.stories.keys() - {CREDITS}, key=lambda name: _story_order(name, content))
            return [_story(name, session) for name in names]
        case "cards":
            return [_card(name, session) for name in sorted(content.cards)]
        case _:
            names = [name for name, relic in content.relics.items() if relic.kind in RELIC_KINDS[page]]
            return [_relic(name, session) for name in sorted(names)]


def rewards_of(feat: str, content: Content) -> list[Picture]:
    """What a feat unlocks."""
    return [
        _knight_picture(name, content) if kind == "knights" else _relic_picture(name, content)
        for kind, name in unlocked_by(content.feats[feat])
    ]


def announcement(feat: str, content: Content) -> str:
    """What to say as a feat is earned."""
    title = title_of("feat", feat, content.feats[feat])
    if rewards := ", ".join(picture.name for picture in rewards_of(feat, content)):
        return say("progress.earned_and_unlocked", feat=title, rewards=rewards)
    return say("progress.earned", feat=title)


def how_to_unlock(kind: str, name: str, session: Session) -> str:
    """What a locked knight or relic needs, or nothing if it is not locked."""
    if not (feat := session.progress.feat_needed_for(kind, name)):
        return ""
    return say("progress.to_unlock", text=text_of("feat", feat, session.library.content.feats[feat]))


def _feat(name: str, session: Session) -> GalleryEntry:
    content, profile = session.library.content, session.progress
    feat, is_earned, day = content.feats[name], profile.is_earned(name), profile.file.feat(name).earned
    return GalleryEntry(
        key=name,
        picture=Picture(feat.icon, title_of("feat", name, feat)),
        subtitle=say("progress.earned_on", date=day) if day else "",
        text=text_of("feat", name, feat),
        ticked=is_earned,
        faded=not is_earned,
        progress=None if is_earned or feat.count == 1 else (profile.count(name), feat.count),
        related_title=say("progress.unlocked" if is_earned else "progress.unlocks"),
        related=tuple(rewards_of(name, content)),
    )


def _story_order(name: str, content: Content) -> tuple[bool, bool, int, str]:
    place = CAMPAIGN.index(name) if name in CAMPAIGN else len(CAMPAIGN)
    return name != OPENING, content.stories[name].credits, place, name


def _story(name: str, session: Session) -> GalleryEntry:
    story, profile = session.library.content.stories[name], session.progress
    state = profile.file.state
    is_known = f"stories/{name}" in state.seen or session.library.record_name(name) in state.wins
    if not (is_known or name == OPENING or profile.unlocks_all()):
        picture = Picture(story.icon, say("progress.unknown"), hidden=True)
        return GalleryEntry(key=name, picture=picture, text=say("progress.story_unseen"))
    picture = Picture(story.icon, story_title(name, story))
    return GalleryEntry(key=name, picture=picture, text=story_line(name, story, 0))


def _enemies(page: str, session: Session) -> list[str]:
    """Enemies that have a note, in the notes' order, and then the mods'. Templates have no note."""
    content, notes = session.library.content, tables()["codex_notes"]
    modded = {name for names in session.library.names_by_mod.values() for name in names.get("archetypes", ())}
    known = names_of(page, content)
    return [name for name in notes if name in known] + [
        name for name in known if name in modded and name not in notes
    ]


def _enemy(name: str, session: Session) -> GalleryEntry:
    look = find_component(session.library.content.archetypes, name, Look)
    assert look
    picture = Picture(look.sprite, name_of("archetypes", name), look.tint)
    if not session.progress.has_met(f"archetypes/{name}"):
        return _unmet(name, picture, say("progress.not_met"))
    text = tables()["codex_notes"].get(name) or say("progress.from_a_mod")
    return GalleryEntry(key=name, picture=picture, subtitle=tables()["epithets"].get(name, ""), text=text)


def _knight_picture(name: str, content: Content) -> Picture:
    look = look_of(content, name)
    return Picture(look.sprite, knight_name(name), look.tint, is_knight=True)


def _knight(name: str, session: Session) -> GalleryEntry:
    picture = _knight_picture(name, session.library.content)
    if needs := how_to_unlock("knights", name, session):
        return GalleryEntry(key=name, picture=picture._replace(hidden=True), text=needs, locked=True)
    text = f"{knight_note(name)} {tables()['knight_details'].get(name, '')}"
    return GalleryEntry(key=name, picture=picture, text=text.strip())


def _card(name: str, session: Session) -> GalleryEntry:
    card = session.library.content.cards[name]
    view = translated("card", ItemView(name, card.icon, card.title, card.text))
    picture = Picture(card.icon, view.title)
    if not session.progress.has_met(f"cards/{name}"):
        return _unmet(name, picture, say("progress.not_found"))
    return GalleryEntry(
        key=name,
        picture=picture,
        subtitle=say("progress.lasts", seconds=f"{card.duration:g}"),
        text=view.text,
    )


def _relic_view(name: str, content: Content) -> ItemView:
    relic = content.relics[name]
    return translated("relic", ItemView(name, relic.icon, relic.title, relic.text))


def _relic_picture(name: str, content: Content) -> Picture:
    return Picture(content.relics[name].icon, _relic_view(name, content).title)


def _relic(name: str, session: Session) -> GalleryEntry:
    content, profile = session.library.content, session.progress
    relic, picture = content.relics[name], _relic_picture(name, content)
    related = tuple(
        each if profile.has_met(f"relics/{other}") else _silhouette(each)
        for other in partners(content.relics, name)
        for each in [_relic_picture(other, content)]
    )
    related_title = say("progress.made_of" if relic.pair_of else "progress.pairs_with")
    needs = how_to_unlock("relics", name, session)
    if profile.has_met(f"relics/{name}"):
        sort = relic.kind if relic.kind in ("curse", "pair") else relic.rarity
        text = _relic_view(name, content).text
        entry = GalleryEntry(key=name, picture=picture, subtitle=needs or say(f"progress.{sort}"), text=text)
    elif relic.pair_of:
        entry = _unmet(name, picture, say("progress.not_paired"))
    else:
        entry, related = _unmet(name, picture, needs or say("progress.not_found")), ()
    return replace(entry, locked=bool(needs), related=related, related_title=related_title)


def _silhouette(picture: Picture) -> Picture:
    return picture._replace(name=say("progress.unknown"), hidden=True)


def _unmet(name: str, picture: Picture, text: str) -> GalleryEntry:
    return GalleryEntry(key=name, picture=_silhouette(picture), text=text)
