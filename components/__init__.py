"""Plain data: components, definitions, Commands, Scenes and events."""
