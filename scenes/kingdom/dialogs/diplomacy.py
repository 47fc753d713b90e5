"""The rivals: how strong each is, what it thinks of the player and is about, and the dealings that are open."""

from functools import partial

from godot import TextureRect, exposed, signal
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.hud.tile_words import host_fact, race_fact
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import definition_tip, name_of, place, realm_facts, saying, spell_out
from scenes.ui.cutouts import emblem, portrait
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.wording import bold, phrase
from shrinehold.core.language import tr, trn
from shrinehold.kingdom.actions import Demand, Parley
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.views.sights import Option, RealmSight


@exposed
class Diplomacy(Sheet):
    visited = signal(hex=int)

    _shown = 1

    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        self.button("Look").pressed.connect(self._look)
        on_hover(self.get_node("%Figure"), lambda: definition_tip(self._realm.hero))
        on_hover(self.get_node("%Facts"), lambda: Tip(self._realm.name, tuple(self._facts())))

    def present(self, realm: int | None = None) -> None:
        self._shown = realm or self._shown
        if self._shown < len(self.seat.survey.realms):  # A scenario may have no rival.
            self.unfold(tr("Rivals"))

    def refresh(self) -> None:
        super().refresh()
        view, realm = self.seat.view, self._realm
        rival = view.content.of(Rival).get(realm.rival or "")
        figure: TextureRect = self.get_node("%Figure")
        arms: TextureRect = self.get_node("%Emblem")
        figure.texture, arms.texture = emblem(realm.hero, 110, 1), emblem(rival.id, 64) if rival else None
        write(self, "%Name", realm.name)
        write(
            self,
            "%Calling",
            tr("{title}, led by {hero}", title=tr(rival.title), hero=name_of(realm.hero)) if rival else "",
        )
        write(self, "%Said", self._said() or (tr(rival.flavour) if rival else ""))
        list_facts(self.get_node("%Facts"), self._facts())
        show_offers(self.get_node("%Realms"), [self._entry(each) for each in self.seat.survey.realms[1:]], {}, 44)
        options = [self._terms(each) for each in realm.options]
        show_offers(self.get_node("%Options"), options, view.stores, 36)

    @property
    def _realm(self) -> RealmSight:
        return self.seat.survey.realms[self._shown]

    def _said(self) -> str:
        realm, survey = self._realm, self.seat.survey
        marching = any(each.realm == realm.realm and each.foe == PLAYER for each in survey.hosts)
        return saying(realm, "fall" if not realm.alive else "truce" if realm.truce else "march" if marching else "")

    def _facts(self) -> list[Fact]:
        survey, realm = self.seat.survey, self._realm
        facts, view = realm_facts(realm, survey.realms[PLAYER]), survey.view
        if not realm.alive:
            return facts
        mood = "happy" if realm.regard > 0 else "unhappy" if realm.regard < 0 else "uneasy"
        regard = f"{realm.regard:+}" if realm.regard else "0"
        stance = phrase("{stance}: its [regard] for you is {regard}.", stance=bold(realm.stance), regard=regard)
        facts = [Fact(mood, stance), Fact("star", view.ages[realm.age]), *facts]
        if realm.route:
            tile = place(view, realm.route[-1])
            facts.append(Fact("boot", phrase("It could [march] on your capital by way of {tile}.", tile=tile)))
        facts += [host_fact(survey, each) for each in survey.hosts if realm.realm in (each.realm, each.foe)]
        facts += [race_fact(survey, each) for each in survey.projects if each.realm == realm.realm]
        if rival := view.content.of(Rival).get(realm.rival or ""):
            facts.append(Fact(arms_of(realm.realm).crest, rival.text(view.content)))
        return facts

    def _entry(self, realm: RealmSight) -> Terms:
        told = trn("{stance}, {n} tile", "{stance}, {n} tiles", realm.tiles, stance=realm.stance)
        pick, face = partial(self._pick, realm.realm), portrait(realm.hero, 1, 44) if realm.alive else icon("skull", 44)
        return Terms(
            realm.realm, realm.name, pick, face, told if realm.alive else tr("Fallen"), chosen=realm is self._realm
        )

    def _terms(self, option: Option) -> Terms:
        match option.action:
            case Parley():
                name, sign, told = tr("Buy a truce"), "truce", phrase("Neither of you attacks while the [truce] holds.")
            case Demand():
                goods = bold(spell_out(self._realm.tribute))
                name, sign = tr("Demand tribute"), "money"
                told = phrase("It pays {goods}, and its [regard] falls.", goods=goods) if self._realm.tribute else ()
            case _:
                name, sign, told = (
                    tr("Break the truce"),
                    "sword",
                    phrase("You may attack at once. Every rival's [regard] falls."),
                )
        return Terms(
            type(option.action), name, partial(self.take, option), icon(sign, 36), told, option.price, option.refusal
        )

    def _pick(self, realm: int) -> None:
        self._shown = realm
        self.refresh()

    def _look(self) -> None:
        self.hide()
        self.visited.emit(self._realm.capital)
