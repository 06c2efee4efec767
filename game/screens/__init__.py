"""The window and its screens. Imports run one way: a module imports only its own group and those below.

Start-up:  launch, home and window, which is built on desktop/.
Menus:     title/, network/ and lobby/.
Play:      run, with pause/, results/, versus/, replay/, sandbox/ and first_person/.
Shared:    options/, progress/, story/, and the loose modules such as seats, summaries and posters.
Base:      ui/, which has `Screen`, `Menu` and the `Window` interface.

A screen imports the screens that it opens. It goes back with `window.pop()` or `window.go_home()`.
"""
