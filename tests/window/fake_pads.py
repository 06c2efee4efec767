"""SDL's virtual pads. The game reads them through the real library, as it reads any pad."""

from game.devices.pads import MAX_AXIS, MAX_RUMBLE, Pads, sdl2

USB_IDS = {
    "xbox_360": (0x045E, 0x028E),
    "xbox_one": (0x045E, 0x0B12),
    "ps3": (0x054C, 0x0268),
    "ps4": (0x054C, 0x09CC),
    "ps5": (0x054C, 0x0CE6),
    "nintendo": (0x057E, 0x2009),
    "unknown": (0x1234, 0x5678),
}
RumbleCallback = dict(sdl2.SDL_VirtualJoystickDesc._fields_)["Rumble"]


def hide_real_pads(patch):
    """Keep a pad on the developer's desk out of the tests. `patch` works like `setattr`."""
    connect = Pads._connect

    def connect_if_virtual(pads, index, instance):
        if sdl2.SDL_JoystickIsVirtual(index):
            connect(pads, index, instance)

    patch(Pads, "_connect", connect_if_virtual)


class VirtualPad:
    def __init__(self, model, name, joystick_type):
        self.rumbles = []
        vendor, product = USB_IDS[model]
        self._description = sdl2.SDL_VirtualJoystickDesc(
            version=1,
            type=joystick_type,
            naxes=sdl2.SDL_CONTROLLER_AXIS_MAX,
            nbuttons=sdl2.SDL_CONTROLLER_BUTTON_MISC1,
            vendor_id=vendor,
            product_id=product,
            name=name.encode(),
            Rumble=RumbleCallback(self._on_rumble),
        )

    def attach(self):
        index = sdl2.SDL_JoystickAttachVirtualEx(self._description)
        assert index >= 0, sdl2.SDL_GetError()
        self._joystick = sdl2.SDL_JoystickOpen(index)

    def detach(self):
        instances = [sdl2.SDL_JoystickGetDeviceInstanceID(i) for i in range(sdl2.SDL_NumJoysticks())]
        sdl2.SDL_JoystickDetachVirtual(instances.index(sdl2.SDL_JoystickInstanceID(self._joystick)))
        sdl2.SDL_JoystickClose(self._joystick)

    def set(self, name, down):
        """Press or release a button. A trigger also takes a fraction."""
        if name.endswith("trigger"):
            self._set_axis(name, 2 * down - 1)
        else:
            button = sdl2.SDL_GameControllerGetButtonFromString(name.encode())
            assert sdl2.SDL_JoystickSetVirtualButton(self._joystick, button, int(down)) == 0
        sdl2.SDL_JoystickUpdate()  # Queue the event now, or a quick tap would be missed.

    def tilt(self, side, x, y):
        """y is down."""
        self._set_axis(f"{side}x", x)
        self._set_axis(f"{side}y", y)
        sdl2.SDL_JoystickUpdate()

    def _set_axis(self, name, value):
        axis = sdl2.SDL_GameControllerGetAxisFromString(name.encode())
        raw = round(max(-1, min(1, value)) * MAX_AXIS)
        assert sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, raw) == 0

    def _on_rumble(self, _, low_frequency, high_frequency):
        if low_frequency:
            self.rumbles.append(low_frequency / MAX_RUMBLE)
        return 0


class PadHub:
    """Plugs virtual pads in and out, and has the game's `Pads` notice at once."""

    def __init__(self, game_pads):
        self._game_pads = game_pads
        self.pads = []

    def plug(
        self, number=None, model="xbox_360", name="Test pad", type=sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER
    ):
        """A new pad, or one that was here before. Returns its number."""
        if number is None:
            number = len(self.pads)
            self.pads.append(VirtualPad(model, name, type))
        self.pads[number].attach()
        self._game_pads.poll()
        return number

    def unplug(self, number):
        self.pads[number].detach()
        self._game_pads.poll()
