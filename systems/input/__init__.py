"""The input stage: Commands become seats and intents."""
