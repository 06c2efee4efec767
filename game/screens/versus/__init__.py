"""The screens of versus: its pause menu and results, and the team menu that `versus_lobby` builds on."""
