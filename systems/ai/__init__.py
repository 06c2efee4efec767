"""The ai stage: enemies make up their intents."""
