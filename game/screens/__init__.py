"""The window and its screens. Imports run one way: a module imports only its own group and those below.

Start-up:  launch, home, window (on desktop_window, frame_loop, monitors and shutdown).
Menus:     title (with attract behind it), lobby, versus_lobby, seed, mods, records, replays.
Play:      run, pause, results, players, look_around, run_in_play, and versus/, replay/ and sandbox/.
Shared:    settings, controls, question, seats, summaries, free_camera, play_hints.
Base:      screen (`Screen` and the `Window` interface), menu, rows, hints, chrome, notice_board.

A screen imports the screens that it opens. It goes back with `window.pop()` or `window.go_home()`.
"""
