"""The screens of versus: its lobby, its pause menu and its results."""
