"""The one loop: hands input to the top scene, draws it, and wipes from one scene to the next."""

import gc
import os
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from game.play.devices import KEYBOARD, Device
from scenes.access.low_vision import Sight
from scenes.access.switches import TAKE, Switches
from scenes.controls.press import Action, Press
from scenes.phones.handset import Handset
from scenes.program.app import App
from scenes.program.banner import Banner
from scenes.program.crash import rescue
from scenes.program.presenter import Presenter
from scenes.program.rest import ALERT, DOZING, SETTLED, Pacer, Rest
from scenes.shell.phone import Phone
from scenes.shell.scene import Scene
from scenes.stage import Point
from scenes.stage.canvas import Canvas
from scenes.stage.keys import Key
from scenes.stage.renderer import Renderer, Wipe

if TYPE_CHECKING:
    from scenes.access.reader import Reader

_LONGEST_STEP = 0.1  # a stall must not eat an animation, or a live game's reaction time


class SceneManager:
    def __init__(self, app: App, blanks_text: bool = False) -> None:
        self.app = app
        self.scene = self._top
        self.wipe: Wipe | None = None
        self.presenter = Presenter(app, self.scene)
        self.rest = Rest()
        self.reader: Reader | None = None
        self._switches = Switches(app.settings, app.launch.seed)
        self._guard = app.devices.guard
        self._banner = Banner(app.folder)
        self._is_minimised = False
        self._is_stale = True  # the window does not show the scene as it now is
        app.window.blanks_text = blanks_text
        app.window.renew_renderer()
        self._follow_window(0)
        self.scene.on_show()

    def begin(self) -> None:
        # The first picture comes before sound and pads, which can be slow to open.
        self.frame(0, [])
        self.app.audio.open()
        self.app.open_pads()
        self.open_reader()
        self.scene.joe.repeat()
        self.presenter.idle_motion.wake()
        gc.freeze()  # or each full collection would walk every module, and drop a frame
        gc.enable()
        self.presenter.load_ahead()

    def open_reader(self) -> None:
        """NO_AT_BRIDGE is how other programs, too, are told to leave screen readers alone."""
        if os.environ.get("NO_AT_BRIDGE") != "1":
            with suppress(ImportError):  # AccessKit is not built for every system
                from scenes.access.reader import Reader, may_be_listening

                self.reader = Reader(self.app.window) if may_be_listening() else None

    def run(self) -> None:
        self.begin()
        pacer = Pacer()
        with closing(self.app.audio):
            while self.app.router.is_running:
                try:
                    elapsed, events = self._wait(pacer), pygame.event.get()
                    if events and self.is_idle:  # or the wait would count in what a press begins
                        self.advance(elapsed, [])
                        elapsed = 0
                    self.whole_frame(elapsed, events)
                except Exception as error:
                    if not rescue(self.app, error):
                        raise
                    self._change_scene()

    def _wait(self, pacer: Pacer) -> float:
        app, rest = self.app, self.rest
        has_phones = bool(app.devices.phones.handsets)
        if not self._is_minimised and (not self.is_idle or (has_phones and not rest.is_dozing)):
            return pacer.wait_for_frame(app.window.refresh_rate, self.presenter.take_vsync())
        if self._is_minimised:
            is_alert = False
        else:
            is_alert = not rest.is_settled or self.presenter.is_busy or app.settings.has_switches
        if is_alert or app.audio.is_busy:
            return pacer.wait_for_input(ALERT)
        # Phones and a screen reader speak on other threads, and do not end the wait.
        is_alone = not (app.devices.phones.server or (self.reader and self.reader.is_listening))
        return pacer.wait_for_input(DOZING if rest.is_dozing and is_alone else SETTLED)

    @property
    def renderer(self) -> Renderer:
        return self.app.window.renderer

    @property
    def is_idle(self) -> bool:
        return self.wipe is None and self.scene.is_still and not self._is_stale

    def whole_frame(self, elapsed: float, events: Iterable[Event]) -> None:
        self.frame(elapsed, events)
        if self.reader:
            self.reader.tell(self.scene)
        # Last of all, so that the server's threads work while this one sleeps.
        self.app.devices.phones.show(self.compose_phone)

    def frame(self, elapsed: float, events: Iterable[Event]) -> None:
        self.advance(elapsed, events)
        is_idle = self.is_idle
        if not self._is_minimised:
            if is_idle:
                self.presenter.show_idle_motion()
            elif self.draw():
                return
            self.presenter.use_spare_frame()
        if not is_idle:
            self.scene.use_spare_frame()

    def advance(self, elapsed: float, events: Iterable[Event]) -> None:
        self.rest.update(elapsed, self.scene, self._is_minimised)
        elapsed = min(elapsed, _LONGEST_STEP)
        self.presenter.update(elapsed)
        self._is_stale |= self._guard.update(elapsed)
        self.app.devices.update(elapsed)
        for event in events:
            self._read(event)
        if repeat := self.app.devices.repeat():
            self._deliver(repeat)
        if self.reader:
            self._obey(self.reader)
        if self.app.devices.phones.read(self.compose_phone, takes_taps=self._takes_taps):
            self.rest.wake()
            self._is_stale = True
        self._follow_window(elapsed)
        if self.wipe and self._is_minimised:
            self.wipe = None
        if self.wipe:
            self.wipe.advance(elapsed)
        if self._is_on_stage:
            self._is_stale |= self._switches.update(elapsed, self.scene) or not self.scene.is_still
            self.scene.update(elapsed)
        if self.app.devices.phones.handsets:
            self.app.router.attend_to_phones(elapsed)
        while self._top is not self.scene:
            self._change_scene()
        self._is_stale |= self._banner.update(elapsed)
        self.app.audio.update(elapsed, silent=self.rest.is_dozing or self._is_minimised)

    def draw(self) -> bool:
        """True if the picture changed."""
        has_changed = self.presenter.present(self.compose(), self.wipe)
        self._is_stale = has_changed  # what moved may have been drawn roughly
        if self.wipe and self.wipe.is_over:
            self.wipe = None
        return has_changed

    def is_echo(self, key: Key, device: Device, at: Point) -> bool:
        return self._guard.is_echo((type(self.scene).__name__, key), device, at)

    @property
    def _top(self) -> Scene:
        return self.app.router.stack[-1]

    @property
    def _is_on_stage(self) -> bool:
        """A scene takes no input and no time until it can be seen."""
        return self._top is self.scene and (self.wipe is None or self.wipe.is_opening)

    def compose(self) -> Canvas:
        canvas = self.scene.compose()
        self._banner.draw(canvas)
        Sight.of(self.app.settings).restyle(canvas)
        return canvas

    def compose_phone(self, handset: Handset) -> Phone:
        phone = Phone(handset)
        phone.restyle = Sight.of(self.app.settings).on_a_phone
        if not self.app.router.reception.draw(phone):
            self.scene.draw_phone(phone)
        phone.question = self.scene, phone.question
        return phone

    def _takes_taps(self) -> bool:
        return self._is_on_stage

    def _obey(self, reader: "Reader") -> None:
        """A screen reader moves the ring and presses, as the shared keys do."""
        for key, presses in reader.requests():
            self.rest.wake()
            if self._is_on_stage and key in self.compose().targets:
                self.scene.focus, self.app.devices.last_used, self._is_stale = key, KEYBOARD, True
                if presses:
                    self.scene.handle(TAKE)

    def _read(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.app.router.quit()
            case pygame.DROPFILE if self._is_on_stage:
                self.scene.on_file_dropped(Path(event.file))
                self._is_stale = True
            case pygame.WINDOWMINIMIZED:
                self._is_minimised = True
                self._top.on_focus_lost()
            case pygame.WINDOWFOCUSLOST:
                self._top.on_focus_lost()
                self._is_stale = True
            case pygame.WINDOWFOCUSGAINED:
                self.rest.wake()
                self._is_stale = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self._is_minimised = False
                self.rest.wake()
                self._repaint()
            case pygame.WINDOWEXPOSED:
                self._repaint()
            case pygame.WINDOWSIZECHANGED:
                self.app.window.moved()
                self._repaint()
            case pygame.WINDOWMOVED:
                self.app.window.moved()
            case pygame.RENDER_DEVICE_RESET | pygame.RENDER_TARGETS_RESET:
                self.app.window.renew_renderer()
            case pygame.AUDIODEVICEREMOVED:
                self.app.audio.on_device_removed(event)
            case _:
                if press := self.app.devices.read(event):
                    self._deliver(press)

    def _deliver(self, press: Press) -> None:
        self.rest.wake()
        if press.is_deliberate:
            self.presenter.idle_motion.wake()
        if press.action is Action.FULL_SCREEN:
            self.app.preferences.toggle_full_screen()
            self._repaint()
        elif self._is_on_stage:
            if self._is_stale and press.is_deliberate:
                self.scene.compose()  # an earlier press of this frame may have changed the targets
            if press.action is Action.TAP and (target := self.scene.canvas.target_at(press.at)):
                if self.is_echo(target.key, press.device, press.at):
                    return
                self._guard.note_tap(
                    (type(self.scene).__name__, target.key), press.device, press.at
                )
            if left := self._switches.read(press, self.scene):
                self.scene.handle(left)
            self._is_stale = True

    def _change_scene(self) -> None:
        self.scene = self._top
        is_plain = self.app.preferences.skips_motion or not self.scene.wipes_in
        self.wipe = None if is_plain else Wipe(closed=self.wipe is not None)
        self._is_stale = True
        self.presenter.expect(self.scene)
        self.scene.hover = None
        self.app.audio.say(())
        self.app.devices.stop_typing()
        self.scene.on_show()

    def _follow_window(self, elapsed: float) -> None:
        self.app.window.update(elapsed)
        if self.app.devices.viewport is not self.renderer.viewport:  # the renderer is a new one
            self.app.devices.viewport = self.renderer.viewport
            self._is_stale = True

    def _repaint(self) -> None:
        self.renderer.forget_window()
        self._is_stale = True
