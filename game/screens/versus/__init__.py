"""The screens of versus: its pause menu and results, and the team menu that its lobby builds on."""
